import type { Glow } from '../../hal/ports/light.js';
import type { Line } from '../cartridge/line.js';
import { isSame } from '../cartridge/lists.js';
import { asLabel } from '../cartridge/wording.js';
import type { Waiting } from './exchanges/exchange.js';
import type { Host, HostParts } from './host.js';
import type { Caption } from './speech/captions.js';

/** What someone across the room may know. It is plain data, and never holds a secret. */
export interface RoomView {
  /** The cartridge's id. */
  readonly game: string;
  readonly language: string;
  readonly docked: boolean;
  readonly light: Glow | 'mute';
  /** The game's own view, as of the line being said; nothing during set-up. */
  readonly table: unknown;
  /** The same, without waiting for its results to be told. */
  readonly latest: unknown;
  /** Results are moving the pieces, so the question that is waiting is not yet the table's. */
  readonly telling: boolean;
  /** Whose turn it is. Nobody's during set-up, or once the game is over. */
  readonly turn: string | undefined;
  readonly over: boolean;
  readonly secondsLeft: number | undefined;
}

/** One player's secrets on a screen: covered, or open to them. */
interface SheetView {
  readonly player: string;
  readonly isOpen: boolean;
  /** Putting it away will pass the turn. */
  readonly passes: boolean;
  /** The whole of a waiting message, while it is open. */
  readonly message: readonly string[];
  /** Which of its lines matters most. */
  readonly headline: number;
}

/** What whoever is working the phone may know. It holds a secret only while the ear is open to its player. */
export interface PlayerView extends RoomView {
  /** The player whose secrets are in this view. */
  readonly holder: string | undefined;
  /** One person plays, so their secrets are in `table` and need no hiding. */
  readonly isAlone: boolean;
  /** The result that is being said. */
  readonly line: Line | undefined;
  /** Some result is being said or waits to be, even one that moves no piece. */
  readonly isReporting: boolean;
  /** Stays the same for as long as the same thing is being asked. */
  readonly question: number;
  /** Its words, for a screen that offers the answers before they have been said. */
  readonly asking: string | undefined;
  readonly waiting: Waiting<string> | undefined;
  readonly inMenu: boolean;
  /** The menu that is open is not one that another led to. */
  readonly inMainMenu: boolean;
  /** For each choice of a menu, how it stands. */
  readonly details: readonly string[];
  /** Oldest first. */
  readonly captions: readonly Caption[];
  readonly sheet: SheetView | undefined;
  /** Something private has been shown and not said, and `hear` would say it. */
  readonly canHear: boolean;
}

export interface ViewParts extends HostParts {
  readonly host: Host;
}

export function roomView(parts: ViewParts, light: RoomView['light'], player?: string): RoomView {
  const { host, ear, announcer, prompter, words } = parts;
  const [{ match }, { msLeft }] = [host, prompter];
  const told = ear.holder === undefined ? announcer.told : undefined;
  const latest = (player && prompter.main?.tableSoFar) ?? match?.view(player);
  // A lone player's results are told with their secrets in view.
  const isFit = told !== undefined && player === parts.handover.lonePlayer;
  const table = isFit ? told.table : latest;
  const over = match?.over === true && isSame(table, latest);
  return {
    game: host.cartridge.id,
    language: words.language.code,
    docked: ear.docked,
    light,
    table,
    latest,
    telling: told !== undefined,
    turn: over ? undefined : (told?.player ?? match?.game.player(match.state)),
    over,
    secondsLeft: msLeft === undefined || told ? undefined : Math.ceil(msLeft / 1000),
  };
}

export function playerView(parts: ViewParts, light: RoomView['light']): PlayerView {
  const { ear, announcer, prompter, handover, captions, words } = parts;
  const room = roomView(parts, light, ear.holder ?? handover.lonePlayer);
  const { exchange, questionLine } = prompter;
  const details = exchange?.menu?.items.map((item) => item.state?.() ?? []) ?? [];
  return {
    ...room,
    holder: ear.holder,
    isAlone: handover.lonePlayer !== undefined,
    line: room.telling ? announcer.told?.line : undefined,
    isReporting: announcer.reporting,
    question: prompter.question,
    asking: questionLine && ear.admits(questionLine) ? words.text(questionLine) : undefined,
    waiting: exchange && worded(exchange.waiting(), parts),
    inMenu: prompter.hasOverlay,
    inMainMenu: exchange?.menu?.kind === 'main',
    details: details.map((lines) => lines.map((line) => words.text(line)).join(' ')),
    captions: captions.all,
    sheet: sheetView(parts),
    canHear: captions.unsaid.length > 0,
  };
}

function sheetView({ ear, prompter, words }: ViewParts): SheetView | undefined {
  const isOpen = ear.holder !== undefined;
  const sheet = (isOpen ? prompter.main : prompter.exchange)?.sheet;
  const player = ear.holder ?? sheet?.player;
  if (player === undefined) return undefined;
  const secrets = sheet?.message?.secrets.filter((line) => ear.admits(line)) ?? [];
  const passes = sheet?.message?.isRead() ?? false;
  const headline = secrets.findIndex(({ preface }) => !preface);
  return { player, isOpen, passes, headline, message: secrets.map((line) => words.text(line)) };
}

/** One secret choice withholds them all, since even their number or their codes may tell something. */
function worded(waiting: Waiting<Line>, { ear, words }: ViewParts): Waiting<string> {
  const text = (line: Line): string => words.text(line);
  switch (waiting.kind) {
    case 'yes-no': {
      const { kind, labels } = waiting;
      const name = (label: Line): string => asLabel(text(label));
      return labels ? { kind, labels: { x: name(labels.x), o: name(labels.o) } } : { kind };
    }
    case 'list':
      return waiting.choices.every((label) => ear.admits(label))
        ? { ...waiting, choices: waiting.choices.map(text) }
        : { kind: 'list', choices: [], selected: 0 };
    case 'code':
      return waiting.choices.every(({ label }) => ear.admits(label))
        ? {
            ...waiting,
            choices: waiting.choices.map(({ code, label }) => ({ code, label: text(label) })),
          }
        : { kind: 'code', typed: '', length: 0, complete: false, choices: [] };
    default:
      return waiting;
  }
}
