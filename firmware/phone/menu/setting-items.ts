import type { Channel } from '../../../hal/ports/speaker.js';
import type { PublicLine } from '../../cartridge/line.js';
import type { Exchange, MenuItem } from '../exchanges/exchange.js';
import type { Host, HostParts } from '../host.js';
import type { SpokenLanguage } from '../speech/language.js';
import { phoneLine } from '../speech/phone-lines.js';
import { menuItem, sayAndResume, subMenu } from './menu.js';

/** X is softer and O is louder. Each step is said at the level that it sets. */
function volumeDial(channel: Channel, { hal, settings, announcer, prompter }: HostParts): Exchange {
  const reading = (): PublicLine => phoneLine('volume', { level: settings.values.volume[channel] });
  const sample = (): void => announcer.prompt([{ ...reading(), soft: channel === 'ear' }]);
  async function turn(by: number): Promise<void> {
    const { volume } = settings.values;
    const level = Math.max(1, Math.min(5, volume[channel] + by));
    await settings.save({ volume: { ...volume, [channel]: level } });
    hal.speaker.setVolume?.(settings.values.volume);
    sample();
  }
  return {
    ask() {
      announcer.prompt([phoneLine('volume-how')]);
      sample();
    },
    press: ({ button }) => (button === 'enter' ? prompter.resume() : turn(button === 'o' ? 1 : -1)),
    take: (index) => (index === 0 ? prompter.resume() : turn(index === 2 ? 1 : -1)),
    waiting: () => ({ kind: 'list', choices: [reading()], selected: 0, isDial: true }),
  };
}

export function volumeItem(channel: Channel, parts: HostParts, applies: boolean): MenuItem {
  const open = (): void => parts.prompter.openOver(volumeDial(channel, parts));
  return menuItem(`${channel}-volume`, open, applies);
}

export function languageItem(languages: readonly SpokenLanguage[], parts: HostParts): MenuItem {
  const items = languages.map(({ code }): MenuItem => ({
    id: code,
    label: { ...phoneLine('language-name'), language: code },
    async choose() {
      await parts.settings.save({ language: code });
      parts.prompter.resume();
    },
  }));
  return subMenu('language', items, parts, 2);
}

export function tutorialItem(parts: HostParts): MenuItem {
  return menuItem('tutorial', () => {
    parts.settings.set({ tips: [] });
    sayAndResume([phoneLine('tutorial-on')], parts);
  });
}

/** ENTER switches a rule on or off. */
export function houseRulesItem({ cartridge, match }: Host, parts: HostParts): MenuItem {
  const { houseRules: rules, announcer } = parts;
  const items = (cartridge.houseRules ?? []).map(({ id, label }): MenuItem => {
    const isOn = (): boolean => rules.next(cartridge).includes(id);
    const state = (): PublicLine => phoneLine('house-rule-is', { on: isOn() });
    const differs = (): boolean =>
      match?.over === false && match.houseRules.includes(id) !== isOn();
    return {
      id,
      label,
      state: () => (differs() ? [state(), phoneLine('in-this-game', { on: !isOn() })] : [state()]),
      async choose() {
        await rules.toggle(cartridge, id);
        announcer.prompt(match ? [state(), phoneLine('next-game')] : [state()]);
      },
    };
  });
  return subMenu('house-rules', items, parts);
}
