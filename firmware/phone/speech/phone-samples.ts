import { NUMBERS, type Samples, every } from '../../cartridge/samples.js';
import { MENU_ITEMS, type PhoneLines } from './phone-lines.js';

export const PHONE_SAMPLES: Samples<PhoneLines> = {
  'menu-item': every({ item: MENU_ITEMS }),
  'house-rule-is': every({ on: [true, false] }),
  'in-this-game': every({ on: [true, false] }),
  'saved-round': every({ round: NUMBERS }),
  'last-played': every({ gamesAgo: NUMBERS }),
  volume: every({ level: [1, 2, 3, 4, 5] }),
  'saved-game': every({ number: NUMBERS }),
};
