import { asLabel } from '../../firmware/cartridge/wording.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import { type Size, clamp } from '../paper/geometry.js';
import { Canvas, INK, type Row, widthOf } from './canvas.js';
import { type Looking, PANEL_WIDTH, type TerminalGame } from './game-screen.js';
import { helpRows, keyRow, usualKeys } from './keys.js';
import {
  HANDSET_WIDTH,
  captionRows,
  handset,
  latestCaptions,
  nextStep,
  place,
} from './phone-panel.js';
import { gap, wrap } from './rows.js';
import type { TerminalWords } from './words.js';

/** What the player has done to the screen, as opposed to the phone. */
export interface UiState extends Pick<Looking, 'zoom' | 'flipped' | 'cursor'> {
  /** What fills the screen until the next key: the help, the captions, or the page of a game's shortcut. */
  readonly page: 'help' | 'said' | { readonly item: string } | undefined;
  /** How many rows the page has been moved down. */
  readonly scroll: number;
  /** The keyboard has typed a letter that is not Latin, so keys are named by their digits. */
  readonly byDigits: boolean;
  /** There is no sound, and results are coming at a reader's pace. */
  readonly canHurry: boolean;
  /** Stands for the program's name in a notice. */
  readonly command: string;
  /** Shown until the next key. */
  readonly notice:
    | 'quitNotice'
    | 'noSound'
    | 'noEarpiece'
    | 'fileWarnings'
    | 'pasted'
    | 'outOfReach'
    | 'otherLayout'
    | undefined;
}

export const AT_REST: UiState = {
  zoom: 0,
  flipped: false,
  cursor: { x: 0, y: 0 },
  page: undefined,
  scroll: 0,
  byDigits: false,
  canHurry: false,
  command: 'spy-phone',
  notice: undefined,
};

/** The menu or a set-up question's list, with its place marked. If it is too tall, the rows round that place. */
function choiceRows({ waiting, inMenu, table }: PlayerView, width: number, height: number): Row[] {
  // During a game its board matters more, and shows the choice.
  if (waiting?.kind !== 'list' || waiting.choices.length < 2 || (table !== undefined && !inMenu))
    return [];
  const choices = waiting.choices.map((text, index) => {
    const isChosen = index === waiting.selected;
    const style = isChosen ? { bold: true, colour: INK.yellow } : {};
    return wrap({ text: asLabel(text), ...style }, width - 2).map((row, line): Row => [
      isChosen && line === 0 ? { text: '► ', ...style } : gap(2),
      ...row,
    ]);
  });
  const rows = choices.flat();
  const chosen = choices.slice(0, waiting.selected).flat().length;
  const top = clamp(chosen - (height >> 1), 0, rows.length - height);
  return rows.slice(top, top + height);
}

/** All that a screen is drawn from. */
export interface TerminalScene {
  readonly view: PlayerView;
  readonly game: TerminalGame;
  readonly words: TerminalWords;
  readonly ui: UiState;
}

const SMALLEST = { width: 60, height: 18 };
const SMALLEST_TABLE = 11;
const USUAL_TABLE = 16;
const MOST_CAPTION_ROWS = 7;

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < SMALLEST.width || height < SMALLEST.height;
const isRoomy = ({ width, height }: Size): boolean => width >= 110 && height >= 34;
const captionWidth = (size: Size): number => size.width - (isRoomy(size) ? HANDSET_WIDTH + 5 : 2);

/** The phone's rows. Only a secret takes room from the table, so that the map keeps still. */
function phoneHeight(size: Size, { captions }: PlayerView): number {
  const [rules, between] = [isRoomy(size) ? 2 : 1, size.height - 2];
  const usual = clamp(between - USUAL_TABLE - rules, 4, MOST_CAPTION_ROWS);
  const secrets = captions.filter(({ secret }) => secret);
  const needed = Math.min(captionRows(secrets, captionWidth(size)).length, MOST_CAPTION_ROWS + 2);
  return Math.min(between - SMALLEST_TABLE, rules + Math.max(usual, needed));
}

export function lookingAt(size: Size, { view, game, ui }: TerminalScene): Looking {
  const width = size.width - (game.panel ? PANEL_WIDTH + 2 : 0);
  const height = size.height - 2 - phoneHeight(size, view);
  return { ...ui, telling: view.telling, room: { width, height } };
}

/** The rows of the page that fills the screen, if one does. */
export function pageRows(
  width: number,
  { view, game, words, ui }: TerminalScene,
): Row[] | undefined {
  const { page } = ui;
  if (page === 'help') return helpRows(view.table, game, words, width);
  const rows =
    page === 'said'
      ? captionRows(view.captions, width - 2)
      : view.table === undefined
        ? undefined
        : game.shortcuts.find(({ item }) => item === page?.item)?.page?.(view.table);
  return rows?.map((row) => [gap(1), ...row]);
}

function drawPage(canvas: Canvas, rows: readonly Row[], { game, words, ui }: TerminalScene): void {
  const room = canvas.height - 1;
  const top = clamp(ui.scroll, 0, rows.length - room);
  canvas.writeRows(0, 0, rows.slice(top, top + room));
  canvas.write(0, room, [
    { text: ` ${words.goBack} `, inverse: true },
    ...(rows.length > room ? keyRow([['↑ ↓', words.scroll]], game, false, canvas.width) : []),
  ]);
}

function drawCentred(canvas: Canvas, top: number, rows: readonly Row[]): void {
  canvas.writeRows((canvas.width - Math.max(...rows.map(widthOf))) >> 1, top, rows);
}

/** The game's name and what it is, over the choices of a set-up question if there is room for both. */
function drawSplash(canvas: Canvas, choices: readonly Row[], { game, words }: TerminalScene): void {
  const blurb =
    choices.length === 0 && game.howToBegin ? [...game.blurb, '', ...game.howToBegin] : game.blurb;
  const height = blurb.length + 5 + Math.max(1, choices.length);
  if (height > canvas.height && choices.length > 0) return drawCentred(canvas, 0, choices);
  const top = Math.max(0, (canvas.height - height) >> 1);
  const title = [...game.title.toUpperCase()].join(' ');
  canvas.centre(top + 1, [{ text: title, bold: true, colour: INK.yellow }]);
  const width = title.length + 8;
  canvas.frame({ x: Math.floor((canvas.width - width) / 2), y: top, width, height: 3 }, [], {
    colour: INK.grey,
  });
  blurb.forEach((text, row) => canvas.centre(top + 4 + row, [{ text }]));
  const below = choices.length > 0 ? choices : [[{ text: words.anotherGame, colour: INK.grey }]];
  drawCentred(canvas, top + 5 + blurb.length, below);
}

/** The captions, with the phone's place and what to do next on their frame. */
function drawPhone(canvas: Canvas, top: number, { view, words, ui }: TerminalScene): void {
  const [roomy, width, height] = [isRoomy(canvas), captionWidth(canvas), canvas.height - 1 - top];
  const { rows, unseen } = latestCaptions(view, width, height - (roomy ? 2 : 1));
  const earlier = words.earlier(unseen, ui.byDigits ? 'PgUp' : 'L');
  const more: Row = unseen > 0 ? [{ text: ` ↑ ${earlier} `, inverse: true }] : [];
  const rule = { colour: view.holder ? INK.pink : INK.grey };
  const hint = (room: number): Row => {
    if (ui.canHurry) return [{ text: ` ${words.hurry} `, colour: INK.grey }];
    return view.telling && !view.inMenu && view.docked ? [] : nextStep(view, words, room);
  };
  const left = roomy ? HANDSET_WIDTH + 3 : 1;
  if (roomy) {
    canvas.paste(0, top, handset(view, words, height));
    canvas.frame({ x: left - 2, y: top, width: width + 4, height }, [place(view, words)], rule);
    canvas.write(left, top + height - 1, hint(width));
  } else {
    const room = width - widthOf(more);
    const step = hint(room);
    const both = [place(view, words), { ...rule, text: '─' }, ...step];
    canvas.write(0, top, [{ ...rule, text: '─'.repeat(canvas.width) }]);
    canvas.write(left, top, widthOf(both) <= room ? both : step);
  }
  canvas.write(left + width - widthOf(more), top, more);
  canvas.writeRows(left, top + 1, rows);
}

function drawBar(canvas: Canvas, y: number, text: string, colour?: number): void {
  const style = { colour, inverse: true, bold: colour !== undefined };
  canvas.write(0, y, [{ ...gap(canvas.width), ...style }]);
  canvas.centre(y, [{ text, ...style }]);
}

function drawHeadline(canvas: Canvas, scene: TerminalScene): void {
  const { game, words, ui } = scene;
  const { table } = scene.view;
  if (ui.notice) return drawBar(canvas, 0, words[ui.notice].replace('spy-phone', ui.command));
  if (table === undefined) return;
  const outcome = game.outcome?.(table, lookingAt(canvas, scene));
  if (outcome) return drawBar(canvas, 0, `★ ${outcome}`, INK.yellow);
  const headline = game.headline(table, canvas.width);
  const both = [
    { text: ` ${game.title.toUpperCase()}  `, bold: true, colour: INK.yellow },
    ...headline,
  ];
  canvas.write(0, 0, widthOf(both) <= canvas.width ? both : headline);
}

/** The whole screen, as a pure function of what the phone lets a screen see. */
export function drawScreen(canvas: Canvas, scene: TerminalScene): Canvas {
  const { view, game, words, ui } = scene;
  const { width, height } = canvas;
  if (isTooSmall(canvas)) {
    words.tooSmall.forEach((text, row) =>
      canvas.centre(Math.floor(height / 2) - 1 + row, [{ text }]),
    );
    return canvas;
  }
  const page = pageRows(width, scene);
  if (page) {
    drawPage(canvas, page, scene);
    return canvas;
  }

  const looking = lookingAt(canvas, scene);
  const { room } = looking;
  const choices = choiceRows(view, width - 2, room.height);
  const isPlaying = view.table !== undefined && choices.length === 0;
  const isWhole = isPlaying && game.fillsScreen?.(view.table, looking) === true;
  const table = new Canvas(
    isPlaying && !isWhole ? room.width : width,
    isWhole ? height - 2 : room.height,
  );
  const { waiting, inMenu, telling } = view;
  const selected = waiting?.kind === 'list' && !inMenu && !telling ? waiting.selected : undefined;
  if (isPlaying) game.drawTable(table, view.table, looking, selected);
  else if (view.table === undefined) drawSplash(table, choices, scene);
  else drawCentred(table, (room.height - choices.length) >> 1, choices);
  canvas.paste(0, 1, table);
  if (isPlaying && !isWhole && game.panel) {
    const edge = Array<Row>(room.height).fill([{ text: '│', colour: INK.grey }]);
    canvas.writeRows(room.width, 1, edge);
    canvas.writeRows(room.width + 2, 1, game.panel(view.table, looking).slice(0, room.height));
  }
  if (!isWhole) drawPhone(canvas, 1 + room.height, scene);
  drawHeadline(canvas, scene);
  const keys = isWhole
    ? [['Esc', words.back] as const, ...game.keys]
    : usualKeys(view, game, words, ui.byDigits);
  canvas.write(0, height - 1, keyRow(keys, game, ui.byDigits, width));
  return canvas;
}
