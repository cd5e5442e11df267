import fc from 'fast-check';
import { expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { mash } from '../../support/mashing.js';
import { IN_TERMINAL, ON_PAGE, TWO, Table } from '../../support/table.js';

const GAMES = {
  trackdown: trackdown({ agents: TWO, cards: 'dealt' }),
  'trackdown alone': trackdown({ agents: ['blackfire'], rivals: { goldhawk: 'rookie' } }),
  'specter-ops': specterOps({ map: 'short', quarry: 'human' }),
  'secret-weapon': secretWeapon({ agents: TWO }),
};
const tap = fc.oneof(
  fc.record({ do: fc.constant('reveal'), player: fc.constantFrom(...TWO, 'agent') }),
  fc.record({ do: fc.constantFrom('take', 'point'), index: fc.nat(3) }),
  fc.record({ do: fc.constantFrom('put-away', 'hear', 'skip') }),
);

it.each(Object.keys(GAMES))(
  "%s: every view survives JSON, and the room's holds nothing of a player's",
  async (name) => {
    const steps = fc.array(fc.oneof(mash, tap), { minLength: 30, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom({}, IN_TERMINAL, ON_PAGE), steps, async (body, all) => {
        const table = await Table.on({ games: [GAMES[name]], speechMs: 50, ...body });
        for (const step of all) {
          await (typeof step === 'string' ? table.do(step) : table.send(step));
          const views = [table.phone.view('room'), table.phone.view('player')];
          expect(JSON.parse(JSON.stringify(views))).toEqual(views);
          expect([views[0].table?.dossier, views[0].latest?.dossier]).toEqual([
            undefined,
            undefined,
          ]);
        }
      }),
      { numRuns: 6 },
    );
  },
);
