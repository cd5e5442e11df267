import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { byCover } from '../../../firmware/phone/handover/by-cover.js';
import { Phone } from '../../../firmware/phone/phone.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { PhoneOrder } from '../../../sim/web/play/play-screen.js';

/** The form knows nothing of a game that was resumed, so the next one is set up as that was. */
function keepingSetUp(game: Cartridge): Cartridge {
  return {
    ...game,
    *setUp(houseRules, resumed, memory) {
      if (resumed === undefined) return yield* game.setUp(houseRules, undefined, memory);
      return game.withHouseRules?.(resumed, houseRules()) ?? resumed;
    },
  };
}

/** The page's phone. It has only the one game, since the first screen lists the others. */
export function pagePhone(hal: Hal, { game, languages, start }: PhoneOrder): Phone {
  return new Phone({ hal, handover: byCover, games: [keepingSetUp(game)], languages, start });
}
