import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { WeaponConfig } from '../../../firmware/games/secret-weapon/config.js';
import type { WeaponView } from '../../../firmware/games/secret-weapon/view.js';
import type { Manifest } from '../../manifest/manifest.js';
import { WEAPON_FLAGS, readWeaponFlags } from './flags.js';
import type { WeaponWords } from './words.js';

export const secretWeaponManifest: Manifest<
  'secret-weapon',
  WeaponConfig,
  WeaponView,
  WeaponWords
> = {
  id: 'secret-weapon',
  config: WeaponConfig,
  cartridge: secretWeapon,
  flags: WEAPON_FLAGS,
  readFlags: readWeaponFlags,
  hasSecrets: false,
  emblem:
    'M5 7h14v13h-14ZM12 7v-3M11 3h2M8 11h2v2h-2ZM14 11h2v2h-2ZM9 17h6M5 11h-2v5h2M19 11h2v5h-2',
  phrases: async ({ spoken }) =>
    (await import('../../../firmware/games/secret-weapon/samples.js')).phrasesToRecord(spoken),
  screen: async (words) =>
    (await import('./terminal/screen.js')).weaponScreen(await words.terminal()),
  form: async (remembered) => (await import('./web/form.js')).weaponForm(remembered),
  async table(words) {
    const [{ WeaponTable }, paper] = await Promise.all([import('./web/table.js'), words.paper()]);
    return (parts) => new WeaponTable(words, paper, parts);
  },
  async kit(words) {
    const [{ weaponKit }, paper] = await Promise.all([import('./paper/kit.js'), words.paper()]);
    return (printer) => weaponKit({ ...printer, words: paper });
  },
  simulation: () => import('./simulation.js'),
};
