import type { Zone } from '../../../../firmware/games/trackdown/board/board.js';
import type { Notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import type { Mode } from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { moverMark } from '../../../terminal/agents.js';
import { INK, type Span } from '../../../terminal/canvas.js';
import type { TrackdownNames, TrackdownTerminalWords } from '../words.js';

export const MODE_COLOUR: Readonly<Record<Mode, number>> = {
  car: INK.red,
  motorcycle: INK.green,
  helicopter: INK.blue,
  jet: INK.yellow,
};

/** The letter on a path tells its mode where colour cannot. */
export function modeMark(mode: Mode, words: TrackdownTerminalWords): Span {
  return { text: words.modes[mode].charAt(0), colour: MODE_COLOUR[mode], bold: true };
}

export function zoneName({ name }: Zone, { spell }: TrackdownNames): string {
  return spell(name);
}

/** With the number that the phone says, unless the name ends in it. */
export function zoneTitle(zone: Zone, words: TrackdownNames): string {
  const name = zoneName(zone, words);
  return name.endsWith(` ${zone.number}`) ? name : `${zone.number} ${name}`;
}

/** The pieces on a zone, and what is known of it. Each takes one cell. */
export function zoneMarks(id: string, view: TrackdownView, possible: Notebook | undefined): Span[] {
  const { revealed, traps, movers, hunt } = view;
  const mark = (text: string, colour: number): Span[] => [{ text, colour, bold: true }];
  return [
    ...movers.filter(({ zone }) => zone === id).map(({ agent }) => moverMark(agent)),
    ...(traps.some(({ zone }) => zone === id) ? mark('!', INK.red) : []),
    ...(possible?.covert.includes(id) ? mark('?', INK.pink) : []),
    ...(possible?.mastermind.includes(id) ? mark('*', INK.pink) : []),
    ...(revealed?.mastermind === id ? mark('★', INK.pink) : []),
    ...((revealed?.covert ?? hunt?.met)?.includes(id) ? mark('◆', INK.pink) : []),
  ];
}
