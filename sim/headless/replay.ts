import type { Cartridge } from '../../firmware/cartridge/cartridge.js';
import type { Line } from '../../firmware/cartridge/line.js';
import { isSame } from '../../firmware/cartridge/lists.js';
import type { Prompt } from '../../firmware/cartridge/prompt.js';
import type { Texts } from '../../firmware/cartridge/wording.js';
import type { Entry, Log } from '../../firmware/phone/log/log.js';
import { Match } from '../../firmware/phone/log/match.js';
import { type SpokenLanguage, wordLine } from '../../firmware/phone/speech/language.js';
import { phoneLine } from '../../firmware/phone/speech/phone-lines.js';

export interface TranscriptLanguage extends SpokenLanguage {
  readonly transcript: Texts<'secret' | 'unfinished'>;
}

interface Beat {
  readonly entry: Entry;
  readonly player: string;
  /** What a person answered with it; nothing, for the phone's own move. */
  readonly prompt: Prompt<unknown> | undefined;
  readonly events: readonly Line[];
}

function* beats(match: Match, { entries }: Log): Generator<Beat> {
  for (const entry of entries) {
    const [player, asked] = [match.game.player(match.state), match.game.prompt(match.state)];
    const before = entry.type === 'undo' ? match.view() : undefined;
    const events = match.advance(entry) ?? [];
    yield {
      entry,
      player,
      prompt: asked?.kind === 'auto' ? undefined : asked,
      events: before ? (match.game.undone?.(before, match.view()) ?? []) : events,
    };
  }
}

function labelOf({ entry, prompt }: Beat): Line | undefined {
  if (entry.type !== 'action' || !prompt || !('choices' in prompt)) return undefined;
  return prompt.choices.find(({ answer }) => isSame(answer, entry.action))?.label;
}

/** A game as it was heard. Its secrets are in it only if it is over. */
export function transcript(log: Log, cartridge: Cartridge, language: TranscriptLanguage): string[] {
  const [{ over }] = Match.restore(log, [cartridge]);
  const match = Match.open(log.header, [cartridge]);
  const text = (line: Line): string =>
    wordLine(line, language, cartridge.id, match.game.board).text;
  const told = (lines: readonly Line[]): string[] =>
    lines.flatMap((line) => {
      if (line.to === undefined) return line.tip ? [] : [`  ${text(line)}`];
      return over ? [`  ${language.transcript.secret} ${text(line)}`] : [];
    });
  const rows = [text(cartridge.title), ...told(match.game.opening.events)];
  let speaker: string | undefined;
  for (const beat of beats(match, log)) {
    const { entry, player, prompt, events } = beat;
    const label = labelOf(beat);
    if (entry.type === 'undo') rows.push(...told([phoneLine('undone'), ...events]));
    if (entry.type !== 'action') continue;
    const chosen =
      label && (over || label.to === undefined) ? [`> ${text(label).replace(/[¿?]/g, '')}`] : [];
    const heard = [
      ...chosen,
      ...told(prompt?.kind === 'message' ? [...prompt.secrets, ...events] : events),
    ];
    if (heard.length === 0) continue;
    rows.push(...(player === speaker ? [] : ['', player.toUpperCase()]), ...heard);
    speaker = player;
  }
  return over ? rows : [...rows, '', language.transcript.unfinished];
}

function pressesFor(prompt: Prompt<unknown>, action: unknown): string {
  if (prompt.kind === 'message') return 'lift enter dock';
  const index =
    'choices' in prompt ? prompt.choices.findIndex(({ answer }) => isSame(answer, action)) : -1;
  let presses = `wait ${prompt.deadline?.ms}`;
  if (prompt.kind === 'code' && index >= 0)
    presses = `${prompt.choices[index]?.code.toLowerCase()} enter`;
  if (prompt.kind === 'list' && index >= 0) presses = `${'x'.repeat(index)} enter`.trim();
  if (prompt.kind === 'yes-no' && isSame(prompt.yes, action)) presses = 'o';
  if (prompt.kind === 'yes-no' && isSame(prompt.no, action)) presses = 'x';
  return prompt.atEar ? `lift enter ${presses} dock` : presses;
}

/** Headless input that plays the same game, from its first action. */
export function script(log: Log, cartridge: Cartridge): string[] {
  return [...beats(Match.open(log.header, [cartridge]), log)].flatMap(({ entry, prompt }) => {
    if (entry.type === 'undo') return ['menu undo'];
    return entry.type === 'action' && prompt
      ? [`${pressesFor(prompt, entry.action)} # ${JSON.stringify(entry.action)}`]
      : [];
  });
}
