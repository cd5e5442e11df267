// A human Agent's secret lines, each padded so that its length tells the hunters nothing.
import { type SecretLine, padded, paddedByParts } from '../../../cartridge/line.js';
import { range } from '../../../cartridge/lists.js';
import { GEAR, type Gear, IDENTITIES, type Identity, MOVE, SUPPLY_DECK } from '../cast.js';
import type { Grid, Square } from '../grid.js';
import { THE_AGENT, secret } from '../lines.js';
import { agentMoves } from '../rules/agent-turn.js';
import type { Sheet } from '../rules/state.js';

const identity = (agent: Identity): SecretLine => secret(THE_AGENT, 'identity', { agent });
const gear = (card: Gear | 'none'): SecretLine => secret(THE_AGENT, 'gear', { gear: card });
const supply = (card: Gear): SecretLine => secret(THE_AGENT, 'supply', { gear: card });
const carrying = (card: Gear, charges: number): SecretLine =>
  secret(THE_AGENT, 'carrying', { gear: card, charges });
const TIRED = secret(THE_AGENT, 'fatigued');

/** Two that were packed, and one from a cache. */
const MOST_CHARGES = 3;

export function identityLine(agent: Identity): SecretLine {
  return { ...identity(agent), alike: IDENTITIES.map(identity) };
}

export function gearLine(card: Gear | 'none'): SecretLine {
  return { ...gear(card), alike: ['none' as const, ...GEAR].map(gear) };
}

/** A square is said as its column and its row. */
function anySquare(grid: Grid, say: (square: Square) => SecretLine): SecretLine[][] {
  return [range(grid.width).map(say), range(grid.height).map((row) => say(row * grid.width))];
}

export function squareLines(
  grid: Grid,
  id: 'agent-square' | 'agent-at',
): (square: Square) => SecretLine {
  const say = (square: Square): SecretLine => secret(THE_AGENT, id, { square: grid.name(square) });
  const slots = anySquare(grid, say);
  return (square) => paddedByParts(say(square), say(0), slots);
}

export function askMove(grid: Grid, sheet: Sheet): SecretLine {
  const say = (square: Square, moves: number = MOVE.usual): SecretLine =>
    secret(THE_AGENT, 'ask-agent-move', { square: grid.name(square), moves });
  return paddedByParts(say(sheet.square, agentMoves(sheet)), say(0), [
    ...anySquare(grid, (square) => say(square)),
    [MOVE.usual, MOVE.sprint].flatMap((moves) => [say(0, moves), say(0, moves + MOVE.boost)]),
  ]);
}

/** It always has a second line to bear the padding, as the first must be heard to its end. */
export function report(grid: Grid, { square, drawn, fatigued }: Sheet): SecretLine[] {
  const news = [...(drawn ? [supply(drawn)] : []), ...(fatigued ? [TIRED] : [])];
  const none = secret(THE_AGENT, 'no-news');
  return [
    squareLines(grid, 'agent-at')(square),
    ...padded(news.length > 0 ? news : [none], [[none, ...SUPPLY_DECK.map(supply)], [TIRED]]),
  ];
}

export function sheetLines(grid: Grid, { agent, square, charges, fatigued }: Sheet): SecretLine[] {
  const held = [...new Set(charges)].map((card) =>
    carrying(card, charges.filter((each) => each === card).length),
  );
  return [
    squareLines(grid, 'agent-at')(square),
    ...padded(
      [identity(agent), ...(fatigued ? [TIRED] : []), ...held],
      [
        IDENTITIES.map(identity),
        [TIRED],
        ...GEAR.map((card) => range(MOST_CHARGES).map((index) => carrying(card, index + 1))),
      ],
    ),
  ];
}
