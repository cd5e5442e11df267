import { WORLD } from '../../../firmware/games/trackdown/board/world.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { TrackdownConfig } from '../../../firmware/games/trackdown/config.js';
import { HOUSE_RULES } from '../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../firmware/games/trackdown/view.js';
import type { Manifest } from '../../manifest/manifest.js';
import { FLAGS } from './flags.js';
import type { TrackdownWords } from './words.js';

export const trackdownManifest: Manifest<
  'trackdown',
  TrackdownConfig,
  TrackdownView,
  TrackdownWords
> = {
  id: 'trackdown',
  config: TrackdownConfig,
  // A script is never asked who keeps the cards.
  cartridge: (config, body) =>
    trackdown(
      { ...config, cards: config.cards ?? (body === 'headless' ? 'printed' : undefined) },
      body === 'screen' ? 'dealt' : 'printed',
    ),
  houseRules: HOUSE_RULES,
  flags: FLAGS,
  readFlags: async (flags, files) => (await import('./read-flags.js')).readFlags(flags, files),
  hasSecrets: true,
  emblem:
    'M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0M2 12h20M12 2q-9 10 0 20q9-10 0-20M4.5 6q7.5 3 15 0M4.5 18q7.5-3 15 0',
  async phrases({ spoken }, { board, case: chosen }) {
    const { phrasesToRecord } = await import('../../../firmware/games/trackdown/samples.js');
    return phrasesToRecord(spoken, board, typeof chosen === 'object' ? chosen : undefined);
  },
  villainPhrases: async ({ spoken }) =>
    (await import('../../../firmware/games/trackdown/samples.js')).villainPhrases(spoken),
  screen: async (words) =>
    (await import('./terminal/screen.js')).trackdownScreen(await words.terminal()),
  form: async (remembered) => (await import('./web/form.js')).trackdownForm(remembered),
  async table(words) {
    const [{ TrackdownTable }, paper] = await Promise.all([
      import('./web/table.js'),
      words.paper(),
    ]);
    return (parts) => new TrackdownTable(words, paper, parts);
  },
  async kit(words, { board = WORLD, houseRules }) {
    const [{ trackdownKit }, paper] = await Promise.all([import('./paper/kit.js'), words.paper()]);
    return (printer) => trackdownKit(board, { ...printer, words: paper }, houseRules);
  },
  simulation: () => import('./simulation.js'),
};
