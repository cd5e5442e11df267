import { execFileSync } from 'node:child_process';
import { at } from '../../../firmware/cartridge/lists.js';
import type { HostedGame } from '../../../sim/manifest/hosted-game.js';
import { kitPdf } from '../../../sim/paper/publish.js';
import { english } from '../../../voice-assets/en/index.js';
import { loadFonts } from '../../app/cli/fonts.js';
import { GAMES } from '../../app/games.js';

interface KitPicture {
  readonly game: HostedGame;
  readonly part: string;
  readonly page: number;
}

const FIRST = at(GAMES, 0);

export const KIT_PICTURES: Readonly<Record<string, KitPicture>> = {
  board: { game: FIRST, part: 'poster', page: 1 },
  cards: { game: FIRST, part: 'cards', page: 1 },
  'card-phone': { game: FIRST, part: 'desk-phone', page: 2 },
};

/** A page of the kit as a PNG. Needs `pdftoppm`. */
export async function kitPicture({ game, part, page }: KitPicture): Promise<Uint8Array> {
  const kit = await game.kit?.('en', {});
  if (!kit) throw new Error(`${game.id} has no kit.`);
  const { bytes } = await kitPdf({
    kit,
    fonts: loadFonts(),
    language: 'en',
    paperWords: await english.paper(),
    paper: 'a4',
    only: [part],
  });
  const flags = ['-png', '-singlefile', '-scale-to', '1000', '-f', `${page}`];
  return execFileSync('pdftoppm', flags, { input: bytes });
}
