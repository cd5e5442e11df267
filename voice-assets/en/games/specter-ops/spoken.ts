import type { Wording } from '../../../../firmware/cartridge/wording.js';
import type { SpecterLines } from '../../../../firmware/games/specter-ops/lines.js';
import { listed } from '../../../phrasing/lists.js';
import { figure } from '../../../phrasing/numbers.js';
import { square } from '../../../phrasing/squares.js';
import { variant } from '../../../phrasing/variant.js';
import { count } from '../../grammar.js';
import { CAST } from './names.js';

const name = (id: keyof typeof CAST): string => CAST[id][0];
const card = (id: keyof typeof CAST): string[] => [`${name(id)}.`, CAST[id][1]];

const OUT_OF_REACH = ['Out of reach.', 'Tap a green square.'];

export const spoken: Wording<SpecterLines> = {
  title: () => ['Specter Ops.'],
  'help-goal': () => [
    'A hidden Agent must reach three objectives, then an exit.',
    'Hunters win by landing four hits, five on Bastion, or when the rounds run out.',
  ],
  'help-sight': () => [
    'Hunters move up to four squares, and see along their row and column.',
    'On foot, they shoot at whatever they see.',
  ],
  'house-rule': ({ rule }) => [rule === 'no-timer' ? 'No timer.' : 'See both lanes of a road.'],
  players: ({ hunters }) => listed(hunters, (hunter, mark) => `${name(hunter)}${mark}`),
  'ask-quarry': () => ['Who plays the hidden Agent?'],
  quarry: ({ quarry }) => [
    {
      rookie: 'Me, as a rookie.',
      agent: 'Me, as an agent.',
      expert: 'Me, as an expert.',
      human: 'One of you. I will referee.',
    }[quarry],
  ],
  'ask-map': () => ['Which map?'],
  map: ({ map }) => [map === 'short' ? 'The small map.' : 'The full map.'],
  'ask-hunter': () => ['Choose a hunter.'],
  hunter: ({ hunter }) => card(hunter),
  'ask-vehicle': () => ['Choose a vehicle.'],
  vehicle: ({ vehicle }) => card(vehicle),
  start: ({ vehicle, agent, objectives }, { take }) => [
    variant(take, 'Intruder at', 'A break in at', 'The Agent is in, at'),
    ...square(agent),
    'Vehicle at',
    ...square(vehicle),
    'Objectives:',
    ...objectives.flatMap((each) => square(each)),
  ],
  goal: ({ forBoth }, { forTouch }) =>
    forBoth || forTouch
      ? ['The Agent needs three, then an exit.', 'Hunters need four hits.']
      : ['Hit the Agent four times.'],
  'tip-square': (_, { forTouch }) =>
    forTouch ? ['Tap a green square.'] : ["Type a square's code. To stay put, press ENTER."],
  'tip-drive': (_, { forTouch }) =>
    forTouch ? [] : ["To get out without driving, type the vehicle's own square."],
  'tip-agent-square': (_, { forTouch }) =>
    forTouch ? ['Tap a green square.'] : ["Type a square's code. To stay, press ENTER twice."],
  round: ({ round }) => [`Round ${round}.`],
  'call-agent': (_, { forTouch }) => [
    forTouch ? 'Agent, your turn. Hunters, look away.' : 'Agent, pick up.',
  ],
  'agent-hidden': (_, { take }) => [
    variant(take, 'The Agent moves unseen.', 'The Agent slips by, unseen.'),
  ],
  'agent-visible': (args) => ['The Agent is in plain sight, at', ...square(args.square)],
  'agent-glimpsed': (args, { forTouch }) => [
    forTouch ? 'A shadow, at' : 'A shadow! Put the last seen marker on',
    ...square(args.square),
  ],
  'agent-is': ({ agent }) => [`It is Agent ${name(agent)}!`, CAST[agent][1]],
  'objective-done': (args, { take, forTouch }) => [
    variant(take, 'Alarm!', 'Sabotage!', 'Security breach!'),
    forTouch ? 'The Agent has hit the objective at' : 'Flip the objective at',
    ...square(args.square),
    args.done < 3 ? `That is ${args.done} of 3.` : 'Now guard the exits!',
  ],
  'gear-used': ({ gear }) => [
    {
      smoke: 'Smoke! Nobody can see this round.',
      flash: 'A blinding flash!',
      medkit: 'The Agent uses a med kit.',
      shield: 'The Agent raises a shield.',
    }[gear],
  ],
  stunned: ({ hunter }) => [`${name(hunter)} is stunned!`],
  'ask-order': ({ first, second }, { forTouch }) => [
    'Who is first?',
    ...(forTouch ? [] : [`X for ${name(first)},`, `O for ${name(second)}.`]),
  ],
  'ask-move': ({ hunter }) => [`${name(hunter)}, where to?`],
  'ask-drive': ({ hunter, moves }) => [`${name(hunter)}, drive where?`, `Up to ${moves}.`],
  'ask-get-out': (_, { forTouch }) => [
    forTouch ? 'Get out where? Or stay inside.' : 'Get out where? ENTER stays inside.',
  ],
  'ask-board': () => ['Get into the vehicle?'],
  'ask-pet': () => ['Where does the dog go?'],
  'confirm-square': (args) => square(args.square),
  refused: (_, { forTouch }) =>
    forTouch
      ? OUT_OF_REACH
      : ['No square in reach has that code.', 'Count the squares, and mind the structures.'],
  reminder: () => ['Hunters, the trail is going cold.'],
  hurry: () => ['Thirty seconds left.'],
  'last-round': () => ['This is the last round!'],
  // Every map shows its exits, so the opening leaves them out.
  limits: ({ rounds, exits, atStart }) => [
    ...(atStart ? [] : ['Exits:', ...exits.flatMap((each) => square(each))]),
    `${rounds} rounds.`,
  ],
  'time-up': () => ['Time is up.'],
  drove: (args) => ['Drive to', ...square(args.square)],
  moved: (args) => [`${name(args.hunter)} to`, ...square(args.square)],
  aboard: ({ hunter }) => [`${name(hunter)} is in the vehicle.`],
  'pet-moved': (args) => ['The dog is at', ...square(args.square)],
  clear: () => ['Nobody in sight.'],
  spotted: (args, { take }) => [
    variant(take, 'Spotted!', 'Over there!', 'Eyes on target!'),
    'The Agent is at',
    ...square(args.square),
  ],
  'lost-sight': (args) => ['Out of sight. Last seen at', ...square(args.square)],
  attack: ({ hunter, roll, hit, hits }) => [
    ...(roll ? [`${name(hunter)} rolls`, figure(roll)] : ['Point blank!']),
    hit ? `Hit! That makes ${hits}.` : 'Missed!',
  ],
  sensed: ({ by, near }) => [
    by === 'echo'
      ? near
        ? 'Echo hears footsteps, within four squares!'
        : 'Echo hears nothing.'
      : near
        ? 'The dog barks! Within two squares!'
        : 'The dog smells nothing.',
  ],
  radar: ({ section }) => [`Radar: the Agent is in section ${section}.`],
  jammed: () => ['Jammed! No reading.'],
  won: ({ how }, { take }) =>
    ({
      captured: [
        variant(take, 'Captured!', 'Nowhere left to run!', 'The Agent is down!'),
        'The hunters win!',
      ],
      time: [
        variant(take, 'The gates are sealed.', 'Lockdown! There is no way out.'),
        'The hunters win!',
      ],
      escaped: [
        variant(take, 'Gone, into the night.', 'Too late, hunters.'),
        'The Agent has escaped, and wins!',
      ],
    })[how],
  route: ({ squares }) => [
    "Here is the Agent's route.",
    ...squares.flatMap((each) => square(each)),
  ],
  status: (args) => [`${name(args.hunter)} is at`, ...square(args.square)],
  'status-vehicle': (args) => ['The vehicle is at', ...square(args.square)],
  'status-sighting': (args) => [
    'Last seen at',
    ...square(args.square),
    'That was in round',
    `${args.round}.`,
  ],
  'status-objectives': ({ squares }) =>
    squares.length
      ? ['Objectives left:', ...squares.flatMap((each) => square(each))]
      : ['No objectives are left.'],
  'status-damage': ({ hits }) => [`The Agent has taken ${count(hits, 'hit')}.`],
  'my-sheet': () => ["The Agent's sheet."],

  'ask-identity': () => ['Who are you?'],
  identity: ({ agent }) => card(agent),
  'ask-pack': ({ packed }) => [
    ['Choose three pieces of equipment.', 'Packed. Choose two more.'][packed] ??
      'Packed. Choose one more.',
  ],
  'ask-gear': () => ['Use any equipment?'],
  gear: ({ gear }) => (gear === 'none' ? ['Nothing.'] : card(gear)),
  'ask-agent-move': (args) => [
    'You are at',
    ...square(args.square),
    'Where to?',
    `Up to ${count(args.moves, 'square')}.`,
  ],
  'agent-square': (args) => square(args.square),
  'agent-refused': (_, { forTouch }) =>
    forTouch
      ? OUT_OF_REACH
      : ['No square in reach has that code.', 'You cannot pass through a hunter or a structure.'],
  'agent-at': (args) => ['You are at', ...square(args.square)],
  supply: ({ gear }) => ['A supply cache!', ...card(gear)],
  fatigued: () => ['You are tired. Move two squares or fewer to rest.'],
  'no-news': () => ['Nothing else to report.'],
  carrying: ({ gear, charges }) => [`${name(gear)}.`, `${count(charges, 'charge')}.`],
};
