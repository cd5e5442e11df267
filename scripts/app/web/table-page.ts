import { SVG_FONTS } from '../../../sim/paper/svg.js';
import { followFeed } from '../../../sim/web/table-screen/feed.js';
import { TableScreen } from '../../../sim/web/table-screen/table-screen.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { GAMES } from '../games.js';

// Labels are fitted to the map by measuring them.
await Promise.allSettled(
  ['400', '700'].map((weight) => document.fonts.load(`${weight} 1em ${SVG_FONTS}`)),
);
const games = await Promise.all(GAMES.map((game) => game.onPage(undefined)));
const editions = await Promise.all(
  LANGUAGES.map(async (language) => ({ language, words: await language.tableScreen() })),
);
document.body.replaceChildren(new TableScreen(games, editions, followFeed).node);
