import type { Key } from 'node:readline';
import { entryOf } from '../../firmware/cartridge/lists.js';
import { NOT_A_CODE } from '../../firmware/cartridge/prompt.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import type { Outputs } from '../../hal/ports/outputs.js';
import { type Handset, KEY_STEPS } from '../handset/handset.js';
import { Pacer } from '../handset/pacer.js';
import { clamp } from '../paper/geometry.js';
import { Canvas } from './canvas.js';
import { Echoes } from './echoes.js';
import type { TerminalGame } from './game-screen.js';
import { isNonLatin, meaningOf } from './keys.js';
import {
  AT_REST,
  type UiState,
  type TerminalScene,
  drawScreen,
  isTooSmall,
  lookingAt,
  pageRows,
} from './screen.js';
import type { Tty, TtyListener } from './tty.js';
import type { TerminalWords } from './words.js';

/** The terminal in one language. */
export interface Edition {
  readonly words: TerminalWords;
  /** By game. */
  readonly screens: ReadonlyMap<string, TerminalGame>;
}

export interface TerminalRun {
  readonly handset: Handset;
  /** By language. */
  readonly editions: ReadonlyMap<string, Edition>;
  openTty(listener: TtyListener): Tty;
  readonly outputs?: Outputs;
  /** Secrets have an output of their own, and wait for it. */
  readonly hasEarpiece?: boolean;
  /** A file that a flag named was read with warnings. */
  readonly hasWarnings?: boolean;
  /** What the player typed to start the program, if not its name. */
  readonly command?: string;
}

/** A program that was stopped must not come back to find that a turn's time has run out. */
const LONGEST_GAP_MS = 2000;
const SCROLL_ROWS = 5;
const HOME = AT_REST.cursor;
const ARROWS = new Map(
  Object.entries({
    left: { x: -1, y: 0 },
    right: { x: 1, y: 0 },
    up: { x: 0, y: -1 },
    down: { x: 0, y: 1 },
  }),
);
const within = (offset: number): number => clamp(offset, -32, 32);

/** Plays until the player quits. Real time feeds the virtual clock, and a key skips it ahead. */
export async function runTerminal(run: TerminalRun): Promise<void> {
  const { handset, editions, outputs } = run;
  const { phone } = handset;
  const soundNotice = (): UiState['notice'] => {
    if (run.hasEarpiece && outputs?.isUp('ear') === false) return 'noEarpiece';
    return outputs?.isUp('loud') === false ? 'noSound' : undefined;
  };
  const canHurry = ({ isReporting, inMenu }: PlayerView = phone.view('player')): boolean =>
    outputs?.isUp('loud') === false && isReporting && !inMenu;
  let ui: UiState = {
    ...AT_REST,
    command: run.command ?? AT_REST.command,
    notice: run.hasWarnings ? 'fileWarnings' : soundNotice(),
  };
  let drawing: NodeJS.Immediate | undefined;
  let picked = HOME;
  let holder: string | undefined;
  const echoes = new Echoes();
  let quit = (): void => {};
  let crash: (error: unknown) => void = () => {};
  const ended = new Promise<void>((resolve, reject) => ([quit, crash] = [resolve, reject]));

  function scene(seen: PlayerView = phone.view('player')): TerminalScene {
    const told = {
      ...seen,
      captions: echoes.among(seen.captions),
      canHear: seen.canHear && outputs?.isUp('loud') === true,
    };
    const { words, screens } = entryOf(editions, told.language);
    const { waiting } = told;
    // Whoever has begun to answer needs the table as it stands, not as it is being told.
    const isAhead = ui.cursor !== HOME || (waiting?.kind === 'code' && waiting.typed !== '');
    const view = isAhead ? { ...told, telling: false, table: told.latest } : told;
    const game = entryOf(screens, view.game);
    return { view, game, words, ui: { ...ui, canHurry: canHurry(seen) } };
  }

  function redraw(): void {
    drawing ??= setImmediate(() => {
      drawing = undefined;
      const seen = phone.view('player');
      // Where a player looked in private must not show once the ear has closed.
      if (holder !== undefined && holder !== seen.holder)
        ui = { ...ui, cursor: HOME, zoom: 0, page: undefined };
      holder = seen.holder;
      const { width, height } = tty.size();
      tty.paint(drawScreen(new Canvas(width, height), scene(seen)));
    });
  }

  function change(changes: Partial<UiState>): void {
    ui = { ...ui, ...changes };
    redraw();
  }

  /** Results that nobody can hear are skipped. Returns whether any were. */
  function hurry(): boolean {
    const hurries = canHurry();
    while (canHurry()) phone.send({ do: 'skip' });
    return hurries;
  }

  /** A key that works the phone. */
  function work(key: string, before: TerminalScene): void {
    const { game } = before;
    const step = KEY_STEPS.get(key);
    const shortcut = game.shortcuts.find((each) => each.key === key);
    if (shortcut?.page) change({ page: { item: shortcut.item } });
    if (step || shortcut || key === 'space') change({ cursor: HOME });
    pacer.inTurn(async () => {
      // An ENTER that hurries must not also answer a question that has not been shown.
      if (hurry() && key === 'return') return;
      if (key === 'space')
        return handset.perform({ do: handset.switches.dock.isDocked() ? 'lift' : 'dock' });
      if (shortcut) phone.send({ do: 'menu-item', id: shortcut.item });
      if (!step) return;
      const asked = phone.view('player');
      await handset.perform(step);
      if (step.do === 'press' && phone.view('player').question !== asked.question)
        echoes.add(asked, step.button, before.words);
      redraw();
    });
  }

  /** Types the code of what the cursor is on, for the next Enter to confirm. */
  function pick(before: TerminalScene): void {
    const looking = lookingAt(tty.size(), before);
    picked = ui.cursor;
    pacer.inTurn(() => void hurry());
    pacer.send(({ latest, waiting }) => {
      if (waiting?.kind !== 'code') return undefined;
      const code = before.game.codeAt?.(latest, looking);
      if (code === undefined) {
        picked = HOME;
        change({ notice: 'outOfReach' });
      }
      // With no code to take its place, the last one must not be left for ENTER to commit.
      const stands =
        code === undefined ? !waiting.typed : waiting.complete && waiting.typed === code;
      return stands ? undefined : { do: 'key-in', code: code ?? NOT_A_CODE };
    });
  }

  function onKey(pressed: Key): void {
    const [before, size] = [scene(), tty.size()];
    const { game, view } = before;
    const { page, notice, zoom, flipped, cursor, scroll } = ui;
    const key = meaningOf(pressed, game);
    const arrow = ARROWS.get(key);
    const rows = pageRows(size.width, before);
    const lowest = Math.max(0, (rows?.length ?? 0) - size.height + 1);
    const isWhole =
      view.table !== undefined && game.fillsScreen?.(view.table, lookingAt(size, before));
    change({ page: undefined, scroll: 0, notice: undefined });
    if (pressed.ctrl && (key === 'c' || key === 'd')) return quit();
    if (pressed.ctrl && key === 'z') return tty.suspend();
    // A secret that was opened now could not be shown, and a question could not be read.
    if (isTooSmall(size) && key !== 'q') return;
    if (isNonLatin(pressed)) return change({ byDigits: true, notice: 'otherLayout' });
    if (/^[a-z]$/.test(pressed.name ?? '')) change({ byDigits: false });
    if (lowest > 0 && arrow)
      return change({
        page,
        scroll: Math.max(0, Math.min(scroll, lowest) + arrow.y * SCROLL_ROWS),
      });
    // The phone can be put down from any page.
    if (rows && (key !== 'space' || view.docked)) return;
    if (key === 'escape') return change({ zoom: 0, cursor: HOME });
    if (pressed.ctrl || pressed.meta) return;
    if (key === 'q' && notice === 'quitNotice') quit();
    else if (key === 'q') change({ notice: 'quitNotice' });
    else if (key === '?' || key === 'h') change({ page: 'help' });
    else if (key === 'l' || key === 'pageup') change({ page: 'said', scroll: Infinity });
    else if (key === 'z' || key === 'tab') change({ zoom: zoom + 1 });
    else if (key === 'v') pacer.send({ do: 'hear' });
    else if (key === 'p') change({ flipped: !flipped });
    else if (arrow && game.codeAt)
      change({ cursor: { x: within(cursor.x + arrow.x), y: within(cursor.y + arrow.y) } });
    else {
      if (isWhole) change({ zoom: 0 });
      // With the cursor on another square, Enter must not mean "stay", or confirm the square before.
      const isPointing = view.waiting?.kind === 'code' && cursor !== HOME && cursor !== picked;
      if (game.codeAt && (key === 'g' || (key === 'return' && isPointing))) pick(before);
      else work(key, before);
    }
  }

  const tty = run.openTty({
    onKey,
    onPaste: () => change({ notice: 'pasted' }),
    onResize: redraw,
    onResume() {
      // Someone else may be at the keyboard by now.
      if (holder !== undefined) phone.send({ do: 'conceal' });
      redraw();
    },
  });
  const pacer = new Pacer(handset, crash, LONGEST_GAP_MS);
  const unsubscribe = phone.subscribe(redraw);
  const stopWatching = outputs?.watch(() => change({ notice: soundNotice() }));
  try {
    pacer.inTurn(() => phone.powerOn());
    await ended;
  } finally {
    unsubscribe();
    stopWatching?.();
    clearImmediate(drawing);
    tty.close();
    await pacer.stop();
  }
}
