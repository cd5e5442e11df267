// Clues and cards as secret lines. Each is padded by what the table knows, and by nothing that it does not.
import { type SecretLine, padded } from '../../../cartridge/line.js';
import { at, range } from '../../../cartridge/lists.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import type { Atlas } from '../board/atlas.js';
import type { Codes } from '../board/board.js';
import { secret } from '../lines.js';
import type { Finding, Seat, State, Trace } from '../rules/state.js';
import { covertDistance } from '../rules/turn.js';
import { CARDS, type Card, actionsOf } from '../terms.js';

export function clueLine(agent: Agent, clue: Finding | Trace): SecretLine {
  switch (clue.kind) {
    case 'covert':
      return secret(agent, 'covert-clue', { zone: clue.zone, distance: clue.distance });
    case 'pointer':
      return secret(agent, 'mastermind-pointer', { from: clue.zone, zone: clue.towards });
    case 'distance':
      return secret(agent, 'mastermind-distance', { zone: clue.zone, distance: clue.distance });
    default:
      return secret(agent, 'mastermind-clue', clue);
  }
}

/** `from` are the zones where it may have been measured. */
export function paddedClue(
  atlas: Atlas,
  agent: Agent,
  clue: Finding | Trace,
  from?: readonly string[],
): SecretLine {
  if (!('towards' in clue || 'distance' in clue)) return clueLine(agent, clue);
  const others = (from ?? [clue.zone]).flatMap((zone): Finding[] =>
    clue.kind === 'pointer'
      ? [zone, ...atlas.neighbours(zone)].map((towards) => ({ ...clue, towards }))
      : [...new Set(atlas.distancesFrom(zone))].map((distance) => ({ ...clue, zone, distance })),
  );
  return { ...clueLine(agent, clue), alike: others.map((other) => clueLine(agent, other)) };
}

export function covertClue(atlas: Atlas, state: State): SecretLine {
  const { agent, zone, found } = at(state.seats, state.turn);
  const { continent } = atlas.zone(zone);
  const away = (distance: number): SecretLine =>
    secret(agent, 'covert-distance', { continent, distance });
  const [isFound, isKnown] = [
    secret(agent, 'covert-found', { continent }),
    secret(agent, 'covert-known', { continent }),
  ];
  const clue = state.justFound
    ? isFound
    : found.includes(continent)
      ? isKnown
      : away(covertDistance(atlas, state, zone));
  const possible = new Set(
    atlas.zonesIn(continent).map((other) => atlas.distance(zone, other) || 1),
  );
  return { ...clue, alike: [isFound, isKnown, ...[...possible].map(away)] };
}

/** The answers to this turn's cards. Nobody is told which rival a bug is on. */
export function cardClues(atlas: Atlas, { seats, turn, played, results }: State): SecretLine[] {
  const asked = played.filter((action) => ['search', 'point', 'bug'].includes(action));
  const rivals = seats.toSpliced(turn, 1).map(({ zone }) => zone);
  return results.map((clue, index) =>
    paddedClue(atlas, at(seats, turn).agent, clue, asked[index] === 'bug' ? rivals : undefined),
  );
}

const copies = (cards: readonly Card[], card: Card): number =>
  cards.filter((each) => each === card).length;

/**
 * A line for each card dealt, since the table knows how many those are. One that has been played already keeps its
 * line, or the table would learn that it was the new one. They come first, so that nobody hangs up before them.
 */
export function newCards(
  { agent, hand, untold }: Seat,
  codes: Codes,
  captures: boolean,
): SecretLine[] {
  if (untold.length === 0) return [];
  const line = (card: Card, played: boolean): SecretLine =>
    secret(agent, 'new-card', {
      card,
      code: codes[card],
      played,
      ...(card === 'search' && captures && { capture: codes.capture }),
    });
  const alike = CARDS.flatMap((card) => [line(card, false), line(card, true)]);
  return untold.map((card, index) => ({
    ...line(card, copies(untold.slice(index), card) > copies(hand, card)),
    alike,
    preface: true,
  }));
}

export function handLines(agent: Agent, hand: readonly Card[], codes: Codes): SecretLine[] {
  const held = (cards: readonly Card[]): SecretLine => secret(agent, 'hand', { cards });
  const codesOf = (cards: readonly Card[]): SecretLine[] =>
    cards
      .flatMap(actionsOf)
      .map((action) => secret(agent, 'card-code', { action, code: codes[action] }));
  const anyKind = CARDS.flatMap((card) => [held([card]), held(hand.map(() => card))]);
  const anyCode = codesOf(CARDS);
  const kinds = range(Math.min(hand.length, CARDS.length));
  return padded(
    [held(hand), ...codesOf(CARDS.filter((card) => hand.includes(card)))],
    // Search / Capture has one code more.
    kinds.flatMap((index) => [anyKind, anyCode, ...(index === 0 ? [anyCode] : [])]),
  );
}
