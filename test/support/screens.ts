import { stripVTControlCharacters } from 'node:util';
import { GAMES } from '../../scripts/app/games.js';
import { Canvas } from '../../sim/terminal/canvas.js';
import { AT_REST, drawScreen } from '../../sim/terminal/screen.js';
import { LANGUAGES } from '../../voice-assets/languages.js';

export const editions = new Map();
for (const { code, terminal } of LANGUAGES) {
  const screens = await Promise.all(GAMES.map(async (game) => [game.id, await game.screen(code)]));
  editions.set(code, { words: await terminal(), screens: new Map(screens) });
}

export function canvasOf({ phone }, ui = {}, [width, height] = [80, 24]) {
  const view = phone.view('player');
  const { words, screens } = editions.get(view.language);
  const scene = { view, game: screens.get(view.game), words, ui: { ...AT_REST, ...ui } };
  return drawScreen(new Canvas(width, height), scene);
}

export const textOf = (canvas) => stripVTControlCharacters(canvas.rows(true).join('\n'));

/** What the terminal shows of a table. */
export const screenOf = (...args) => textOf(canvasOf(...args));
