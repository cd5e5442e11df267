// One agent's clues, as tables.
import { at } from '../../../../firmware/cartridge/lists.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import { liveClues } from '../../../../firmware/games/trackdown/manhunt/reports.js';
import type { Clue } from '../../../../firmware/games/trackdown/rules/state.js';
import type { Dossier, TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { INK, type Row, type Span, shortened, widthOf } from '../../../terminal/canvas.js';
import { PANEL_WIDTH, headingRow } from '../../../terminal/game-screen.js';
import { gap, tabulate } from '../../../terminal/rows.js';
import { continentLabel } from '../continent-label.js';
import type { TrackdownTerminalWords } from '../words.js';
import { zoneName } from './style.js';

const LONGEST_NAME = 17;

function nameOf(zone: string, { board }: TrackdownView, words: TrackdownTerminalWords): string {
  return shortened(zoneName(Atlas.of(board).zone(zone), words), LONGEST_NAME);
}

function whence(clue: Clue, view: TrackdownView, words: TrackdownTerminalWords): Span {
  return { text: 'zone' in clue ? nameOf(clue.zone, view, words) : words.manhunt[clue.kind] };
}

function answer(clue: Clue, view: TrackdownView, words: TrackdownTerminalWords): string {
  switch (clue.kind) {
    case 'covert':
    case 'distance':
      return clue.distance === 0 ? words.here : words.away(clue.distance);
    case 'pointer':
      return clue.towards === clue.zone ? words.here : `→ ${nameOf(clue.towards, view, words)}`;
    case 'continent':
      return shortened(continentLabel(view.board, clue.continent, words), LONGEST_NAME);
    case 'range':
      return `${clue.isNear ? '≤' : '>'} ${words.away(clue.near)}`;
    case 'fled':
      return clue.modes.length === 1 ? words.modes[at(clue.modes, 0)].trim() : '?';
    case 'stuck':
      return '';
    case 'trapped':
      return words.here;
    default:
      return words.manhunt[clue.kind === 'smoke' ? 'smoke' : 'absent'];
  }
}

function finding(clue: Clue, view: TrackdownView, words: TrackdownTerminalWords): Span {
  return { colour: INK.pink, bold: true, text: answer(clue, view, words) };
}

/** Every clue, newest first. */
export function notesPage(
  view: TrackdownView,
  dossier: Dossier,
  words: TrackdownTerminalWords,
): Row[] {
  const clues = liveClues(view, dossier);
  const title = headingRow(
    view.hunt ? words.manhunt.notes : words.notesOf(words.agents[dossier.agent]),
  );
  if (clues.length === 0) return [title, [{ text: words.noClues }]];
  const rows = clues.map((clue): Span[] => {
    const about =
      clue.kind === 'covert'
        ? `◆ ${shortened(continentLabel(view.board, Atlas.of(view.board).zone(clue.zone).continent, words), 22)}`
        : `★ ${words.mastermind}`;
    return [
      { text: `${clue.round}` },
      whence(clue, view, words),
      { text: about },
      finding(clue, view, words),
    ];
  });
  const header = words.noteColumns.map((text) => ({ text, colour: INK.grey }));
  return [
    [...title, { text: `   ◆ ${words.covert}`, colour: INK.grey }],
    ...tabulate([header, ...rows]),
  ];
}

/** The clues that matter now, newest first: those of the Mastermind, and of the Covert Agent on this continent. */
export function briefNotes(
  view: TrackdownView,
  dossier: Dossier,
  words: TrackdownTerminalWords,
): Row[][] {
  const [atlas, clues] = [Atlas.of(view.board), liveClues(view, dossier)];
  const { zone } = view.movers.find((mover) => mover.agent === dossier.agent) ?? view.current;
  const isHere = (other: string): boolean =>
    atlas.zone(other).continent === atlas.zone(zone).continent;

  function table(title: string, own: readonly Clue[]): Row[] {
    const rows = own.flatMap((clue): Row[] => {
      const [from, found] = [whence(clue, view, words), finding(clue, view, words)];
      const free = PANEL_WIDTH - widthOf([from, found]);
      return free > 0
        ? [[from, gap(free), found]]
        : [[from], [gap(PANEL_WIDTH - widthOf([found])), found]];
    });
    return rows.length > 0 ? [headingRow(title), ...rows] : [];
  }

  return [
    table(
      `◆ ${words.covert}`,
      clues.filter((clue) => clue.kind === 'covert' && isHere(clue.zone)),
    ),
    table(
      `★ ${words.mastermind}`,
      clues.filter(({ kind }) => kind !== 'covert'),
    ),
  ];
}
