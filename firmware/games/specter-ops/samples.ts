import { range } from '../../cartridge/lists.js';
import { type Samples, every, sampledPhrases, upTo } from '../../cartridge/samples.js';
import { LEVELS } from '../../cartridge/seating/agents.js';
import { type Wording, phraseText } from '../../cartridge/wording.js';
import { GEAR, HOUSE_RULES, HUNTERS, IDENTITIES, VEHICLES } from './cast.js';
import type { SpecterLines } from './lines.js';
import { MAP_NAMES } from './maps.js';

const square = range(32).map((index) => `${String.fromCharCode(65 + (index % 23))}${index + 1}`);
const at = every({ square });
const byHunter = every({ hunter: HUNTERS });
const hunterAt = every({ hunter: HUNTERS, square });
const byAgent = every({ agent: IDENTITIES });

const SAMPLES: Samples<SpecterLines> = {
  'house-rule': every({ rule: HOUSE_RULES }),
  quarry: every({ quarry: [...LEVELS, 'human'] }),
  map: every({ map: MAP_NAMES }),
  hunter: byHunter,
  players: HUNTERS.map((hunter) => ({ hunters: [hunter, hunter] })),
  vehicle: every({ vehicle: VEHICLES }),
  start: [{ vehicle: 'A1', agent: 'A1', objectives: square }],
  round: every({ round: range(41) }),
  'agent-visible': at,
  'agent-glimpsed': at,
  'agent-is': byAgent,
  'objective-done': every({ square, done: upTo(4) }),
  'gear-used': every({ gear: ['smoke', 'flash', 'medkit', 'shield'] }),
  stunned: byHunter,
  'ask-order': every({ first: HUNTERS, second: HUNTERS }),
  'ask-move': byHunter,
  'ask-drive': every({ hunter: HUNTERS, moves: upTo(12) }),
  'ask-get-out': at,
  'confirm-square': at,
  refused: [{ reason: 'out-of-reach' }],
  drove: at,
  moved: hunterAt,
  aboard: byHunter,
  'pet-moved': at,
  spotted: at,
  'lost-sight': at,
  attack: every({ hunter: HUNTERS, roll: range(40), hit: [true, false], hits: upTo(5) }),
  sensed: every({ by: ['echo', 'pet'], square: ['A1'], near: [true, false] }),
  radar: every({ section: upTo(4) }),
  won: every({ side: ['agent'], how: ['captured', 'time', 'escaped'] }),
  route: [{ squares: square }],
  status: hunterAt,
  'status-vehicle': at,
  'status-sighting': every({ square, round: [1] }),
  'status-objectives': every({ squares: [[], square] }),
  'status-damage': every({ hits: range(6) }),
  identity: byAgent,
  'ask-pack': every({ packed: range(3) }),
  goal: every({ forBoth: [true, false] }),
  limits: every({ rounds: [20, 40], exits: [square], atStart: [true, false] }),
  gear: every({ gear: [...GEAR, 'none'] }),
  'ask-agent-move': every({ square, moves: upTo(8) }),
  'agent-square': at,
  'agent-at': at,
  supply: every({ gear: GEAR }),
  carrying: every({ gear: GEAR, charges: upTo(3) }),
};

export function phrasesToRecord(wording: Wording<SpecterLines>): string[] {
  return sampledPhrases(wording, SAMPLES).map(phraseText);
}
