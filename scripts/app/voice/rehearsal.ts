import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { Chance } from '../../../firmware/cartridge/chance.js';
import type { Line } from '../../../firmware/cartridge/line.js';
import { range } from '../../../firmware/cartridge/lists.js';
import type { Prompt } from '../../../firmware/cartridge/prompt.js';
import { phraseText } from '../../../firmware/cartridge/wording.js';
import { FORMAT } from '../../../firmware/phone/log/log.js';
import { Match } from '../../../firmware/phone/log/match.js';
import {
  type SpokenLanguage,
  type WordedLine,
  wordLine,
} from '../../../firmware/phone/speech/language.js';
import { phoneLine } from '../../../firmware/phone/speech/phone-lines.js';
import { clipName } from '../../../hal/shared/clips.js';

const [GAMES_PLAYED, MOST_ACTIONS] = [12, 120];
const MOST_HEARD = 40;

export interface RehearsedLine extends WordedLine {
  readonly line: Line;
}

/** Each answer, with what the phone says on the way to it. */
function waysToAnswer(prompt: Prompt<unknown>): { answer: unknown; lines: readonly Line[] }[] {
  if (prompt.kind === 'message') {
    const lines = [
      ...prompt.call.lines,
      phoneLine('press-enter'),
      ...prompt.secrets,
      phoneLine('put-back'),
    ];
    return [{ answer: prompt.answer, lines }];
  }
  const asked = [
    ...(prompt.atEar ? [...prompt.atEar.lines, phoneLine('press-enter')] : []),
    ...prompt.ask,
  ];
  return prompt.kind === 'yes-no'
    ? [prompt.yes, prompt.no].map((answer) => ({ answer, lines: asked }))
    : prompt.choices.map(({ answer, label }) => ({ answer, lines: [...asked, label] }));
}

function playAtRandom(cartridge: Cartridge, seed: number): { lines: Line[]; board: unknown } {
  const chance = new Chance(seed);
  const setUp = cartridge.setUp(() => []);
  let step = setUp.next();
  while (!step.done) step = setUp.next(chance.pick(waysToAnswer(step.value)).answer);
  const { id, rules } = cartridge;
  const match = new Match(cartridge, {
    format: FORMAT,
    game: id,
    rules,
    seed: `${seed}`,
    options: step.value,
  });
  const lines = [...match.game.opening.events];
  for (let left = MOST_ACTIONS; left > 0; left--) {
    const prompt = match.game.prompt(match.state);
    if (!prompt) break;
    const way =
      prompt.kind === 'auto'
        ? { answer: prompt.answer(), lines: [] }
        : chance.shuffled(waysToAnswer(prompt)).find(({ answer }) => !match.refusal(answer));
    if (way)
      lines.push(...way.lines, ...(match.advance({ type: 'action', action: way.answer }) ?? []));
  }
  return { lines: lines.filter((line) => !('tip' in line)), board: match.game.board };
}

/** What the phone says in some games whose players choose at random. It is the same every time. */
export function rehearse(cartridge: Cartridge, language: SpokenLanguage): RehearsedLine[] {
  return range(GAMES_PLAYED).flatMap((seed) => {
    const { lines, board } = playAtRandom(cartridge, seed);
    return lines.map((line) => ({ line, ...wordLine(line, language, cartridge.id, board) }));
  });
}

/** The names of the clips that a game plays most, with the commonest first. */
export function mostHeard(cartridge: Cartridge, language: SpokenLanguage): string[] {
  const counts = new Map<string, number>();
  for (const { phrases } of rehearse(cartridge, language))
    for (const name of phrases.map((phrase) => clipName(phraseText(phrase))))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_HEARD)
    .map(([name]) => name);
}
