import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { HOUSE_RULES } from '../../../firmware/games/specter-ops/cast.js';
import { SpecterConfig } from '../../../firmware/games/specter-ops/config.js';
import type { SpecterView } from '../../../firmware/games/specter-ops/view.js';
import type { Manifest } from '../../manifest/manifest.js';
import { SPECTER_FLAGS, readSpecterFlags } from './flags.js';
import type { SpecterWords } from './words.js';

export const specterOpsManifest: Manifest<'specter-ops', SpecterConfig, SpecterView, SpecterWords> =
  {
    id: 'specter-ops',
    config: SpecterConfig,
    cartridge: specterOps,
    houseRules: HOUSE_RULES,
    flags: SPECTER_FLAGS,
    readFlags: readSpecterFlags,
    hasSecrets: true,
    phrases: async ({ spoken }) =>
      (await import('../../../firmware/games/specter-ops/samples.js')).phrasesToRecord(spoken),
    screen: async (words) =>
      (await import('./terminal/screen.js')).specterScreen(await words.terminal()),
    form: async (remembered) => (await import('./web/form.js')).specterForm(remembered),
    async table(words) {
      const [{ SpecterTable }, paper] = await Promise.all([
        import('./web/table.js'),
        words.paper(),
      ]);
      return (parts) => new SpecterTable(words, paper, parts);
    },
    async kit(words, { houseRules }) {
      const [{ specterKit }, paper] = await Promise.all([import('./paper/kit.js'), words.paper()]);
      return (printer) => specterKit({ ...printer, words: paper }, houseRules);
    },
    simulation: () => import('./simulation.js'),
  };
