import { describe, expect, it } from 'vitest';
import { gameNamed, chooseGames } from '../../../scripts/app/cli/choose-games.js';
import { secretWeapon, specterOps, trackdown } from '../../../scripts/app/library/index.js';
import { spanish } from '../../../voice-assets/es/index.js';

const ALONE = [{ agents: 'goldhawk' }, { agents: ['goldhawk'] }];
const TOO_FEW = ['two to four agents', 'Faltan jugadores'];

describe.each([
  [
    'specter-ops',
    specterOps,
    { hunters: 'Hawk,hawk' },
    { hunters: ['hawk', 'hawk'] },
    { first: 'hawk', second: 'hawk' },
    'two different hunters',
    'dos cazadores distintos',
  ],
  ['trackdown', trackdown, ...ALONE, { seats: ['out', 'none', 'out', 'out'] }, ...TOO_FEW],
  ['secret-weapon', secretWeapon, ...ALONE, { seats: ['out', 'player', 'out', 'out'] }, ...TOO_FEW],
])(
  "%s's schema refuses the same fault",
  (game, exported, flags, config, choices, cause, inSpanish) => {
    it('in the flags, with an example', async () => {
      await expect(chooseGames({ game, ...flags }, 'headless')).rejects.toThrow(
        new RegExp(`${cause}.* For example: --${Object.keys(flags)} \\w+,\\w+$`),
      );
    });

    it('in the library', () => {
      expect(() => exported(config)).toThrow(cause);
    });

    it("in the page's form, in the page's language", async () => {
      const onPage = await gameNamed(game).onPage(choices);
      expect(() => onPage.cartridge(spanish)).toThrow(inSpanish);
    });
  },
);
