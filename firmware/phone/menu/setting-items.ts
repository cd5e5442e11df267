import type { Channel } from '../../../hal/ports/speaker.js';
import type { PublicLine } from '../../cartridge/line.js';
import type { Exchange } from '../exchanges/exchange.js';
import type { Host } from '../host.js';
import type { HouseRules } from '../house-rules.js';
import type { Settings } from '../settings.js';
import type { SpokenLanguage } from '../speech/language.js';
import { phoneLine } from '../speech/phone-lines.js';
import { type Dialogue, type MenuItem, menuItem, sayAndResume, subMenu } from './menu.js';

/** X is softer and O is louder. Each step is said at the level that it sets. */
function volumeDial(
  channel: Channel,
  settings: Settings,
  { announcer, prompter }: Dialogue,
): Exchange {
  const reading = (): PublicLine => phoneLine('volume', { level: settings.values.volume[channel] });
  const sample = (): void => announcer.prompt([{ ...reading(), soft: channel === 'ear' }]);
  return {
    ask() {
      announcer.prompt([phoneLine('volume-how')]);
      sample();
    },
    async press({ button }) {
      if (button === 'enter') return prompter.resume();
      const { volume } = settings.values;
      const level = Math.max(1, Math.min(5, volume[channel] + (button === 'o' ? 1 : -1)));
      await settings.save({ volume: { ...volume, [channel]: level } });
      announcer.setVolume(settings.values.volume);
      sample();
    },
    take: () => prompter.resume(),
    waiting: () => ({ kind: 'list', choices: [reading()], selected: 0 }),
  };
}

export function volumeItems(settings: Settings, dialogue: Dialogue): MenuItem[] {
  return (['loud', 'ear'] as const).map((channel) =>
    menuItem(`${channel}-volume`, () =>
      dialogue.prompter.openOver(volumeDial(channel, settings, dialogue)),
    ),
  );
}

export function languageItems(
  languages: readonly SpokenLanguage[],
  settings: Settings,
  dialogue: Dialogue,
): MenuItem[] {
  const items = languages.map(({ code }): MenuItem => ({
    id: code,
    label: { ...phoneLine('language-name'), language: code },
    async choose() {
      await settings.save({ language: code });
      dialogue.prompter.resume();
    },
  }));
  return items.length > 1 ? subMenu('language', items, dialogue) : [];
}

export function tutorialItem(settings: Settings, dialogue: Dialogue): MenuItem {
  return menuItem('tutorial', () => {
    settings.set({ tips: [] });
    sayAndResume([phoneLine('tutorial-on')], dialogue);
  });
}

/** ENTER switches a rule on or off. */
export function houseRuleItems(
  { cartridge, match }: Host,
  rules: HouseRules,
  dialogue: Dialogue,
): MenuItem[] {
  const items = (cartridge.houseRules ?? []).map(({ id, label }): MenuItem => {
    const isOn = (): boolean => rules.next(cartridge).includes(id);
    const state = (): PublicLine => phoneLine('house-rule-is', { on: isOn() });
    const differs = (): boolean =>
      match?.over === false && match.houseRules.includes(id) !== isOn();
    return {
      id,
      label,
      details: () =>
        differs() ? [state(), phoneLine('in-this-game', { on: !isOn() })] : [state()],
      async choose() {
        await rules.toggle(cartridge, id);
        dialogue.announcer.prompt(match ? [state(), phoneLine('next-game')] : [state()]);
      },
    };
  });
  return subMenu('house-rules', items, dialogue);
}
