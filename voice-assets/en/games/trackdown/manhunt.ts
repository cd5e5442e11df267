import type { Texts, Wording } from '../../../../firmware/cartridge/wording.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type { ManhuntLines } from '../../../../firmware/games/trackdown/manhunt/lines.js';
import type { Mood, Twist } from '../../../../firmware/games/trackdown/manhunt/terms.js';
import type { Finding, Trace } from '../../../../firmware/games/trackdown/rules/state.js';
import type { Phrase } from '../../../../hal/ports/speaker.js';
import { listed } from '../../../phrasing/lists.js';
import { counted } from '../../../phrasing/numbers.js';
import { quoted, sentences } from '../../../phrasing/stories.js';
import { AGENT } from '../../agents.js';
import { count } from '../../grammar.js';
import {
  PLACE_PHRASES,
  covertFrom,
  mastermindFrom,
  mastermindTowards,
  placeCount,
  zonesAway,
} from './where.js';

const { city, region } = PLACE_PHRASES;

/** He boasts, but says nothing of where he is that could be taken for a clue. */
const TAUNTS = {
  hello: [
    'So, they sent you? How sweet.',
    'Catch me if you can, agents!',
    'My wicked plan has begun!',
  ],
  fled: [
    'Too slow, agents!',
    'Must dash. Goodbye!',
    'I have seen faster snails.',
    'Is your map upside down?',
    'Wish you were here. Not really!',
    'Time for a change of scenery.',
    'I do love a little holiday.',
    'Tick tock, agents. Tick tock.',
    'Have you tried under the bed?',
    'My granny could find me sooner.',
    'New hat, new hideout!',
    'Do try to keep up.',
    'I will send you a postcard.',
    'Nobody outwits the Mastermind!',
    'Are you having a nap?',
    'Off I go again. What fun!',
  ],
  smoke: [
    'Eek! Too close for comfort!',
    'And now, I vanish!',
    'Mind the smoke, agents!',
    'So near, and yet so far!',
  ],
  missed: [
    'That was my coat stand!',
    'You have arrested a scarecrow.',
    'Wrong door! How embarrassing.',
    'Oh dear. Was nobody home?',
  ],
  stuck: ['Who blocked the way out?', 'Let me through at once!', 'Bother! I shall have to wait.'],
  trapped: ['A net? This is my best suit!', 'Help! Get me down from here!'],
  caught: [
    'No! My beautiful plan!',
    'It is not fair! I was winning!',
    'You have not heard the last of me!',
  ],
  escaped: ['Time is up. I win!', 'Better luck next time, agents!', 'A genius! I am a genius!'],
} as const satisfies Record<Mood, readonly string[]>;

const TWIST: Texts<Twist> = {
  'tip-off': 'We have a tip-off.',
  'no-flying': 'He is scared of heights, so he never flies.',
  'airports-closed': 'No jets, until you find a Covert Agent.',
  restless: 'He flees after every round.',
  roadblocks: 'He closes the way behind him, for one round.',
  'near-or-far': 'Clues will tell you only if he is near or far.',
  'double-dash': 'He flees two zones at a time.',
  silent: 'You will not hear how he travels.',
};

const SLIPPED = 'He slipped away to the next zone.';
const STUCK = 'He found no way out, and had to stay.';

function clue(told: Finding | Trace, board: Board): Phrase[] {
  switch (told.kind) {
    case 'covert':
      return covertFrom(board, told.zone, told.distance);
    case 'distance':
      return mastermindFrom(board, told.zone, told.distance);
    case 'pointer':
      return mastermindTowards(board, told.zone, told.towards);
    case 'continent':
      return ['The Mastermind is somewhere in', region(board, told.continent, '.')];
    case 'range':
      return [
        told.isNear ? 'He is near. At most' : 'He is far. More than',
        ...zonesAway(told.near, ''),
        city(board, told.zone, 'from '),
      ];
    case 'fled':
      return [told.modes.length === 1 ? `He fled by ${told.modes[0]}.` : SLIPPED];
    case 'stuck':
      return [STUCK];
    case 'smoke':
      return ['He threw a smoke bomb at us', city(board, told.zone, 'in ')];
    case 'absent':
    case 'quiet':
      return [
        told.kind === 'quiet' ? 'There was no sign of him' : 'He was not',
        city(board, told.zone, 'in '),
      ];
    case 'trapped':
      return ['He is trapped', city(board, told.zone, 'in ')];
  }
}

const best = (stars: number): string[] => (stars ? [`${count(stars, 'star')}.`] : []);

export const manhunt: Wording<ManhuntLines, Board> = {
  'offer-manhunt': () => ['To play as a team instead, press ENTER for a manhunt.'],
  'ask-team-extras': () => ['A manhunt it is!', 'A computer teammate, or help for a young agent?'],
  'ask-teammate': () => ['Shall I join the team?'],
  'ask-case': () => ['Which case?'],
  'case-choice': ({ number, title, stars }) => [`Case ${number}.`, `${title}.`, ...best(stars)],
  'today-choice': ({ stars }) => ["Today's case.", ...best(stars)],
  'plain-choice': () => ['A plain manhunt.'],
  'ask-difficulty': () => ['How hard a hunt?'],
  difficulty: ({ difficulty }) => [{ easy: 'Easy.', normal: 'Normal.', hard: 'Hard.' }[difficulty]],
  'hunt-begins': () => ['A manhunt! You are one team, and the Mastermind is on the run.'],
  'todays-case': () => ["Today's case."],
  'case-story': ({ title, villain, plot }) => [
    ...sentences(title, 'A case of your own.'),
    ...sentences(`The Mastermind is calling himself ${villain}`),
    ...sentences(plot),
  ],
  threat: ({ threat }) => [quoted('Mastermind', threat, TAUNTS.hello[1])],
  'case-closed': ({ ending }) => sentences(ending, 'Case closed!'),
  'contact-hint': ({ zone }, { board }) => [
    'For another Covert Agent,',
    city(board, zone, 'go to '),
  ],
  twist: ({ twist }) => [TWIST[twist]],
  'tip-off': (told, { board }) => clue(told, board),
  'tip-hunt': () => [
    'Stand where he hides, and play Capture. It takes one of your two actions, and no card. A wrong guess costs a round.',
  ],
  'tip-informers': () => [
    'Each continent has a Covert Agent.',
    'End a turn on one, for cards and news of him.',
  ],
  'tip-tell': () => ['Take your clue, and tell your team.'],
  'tip-fled': () => ['He moved one zone, along that kind of path. So every escape is a clue.'],
  'plot-clock': ({ rounds }) =>
    rounds === 1
      ? ['Last round! It is now or never.']
      : ['His plot will be ready in', ...counted(rounds, `${rounds} rounds.`)],
  taunt: ({ mood, number }) => [quoted('Mastermind', TAUNTS[mood][number] ?? '')],
  'mastermind-stirs': () => ['He will run after this round.'],
  'mastermind-fled': ({ mode }) => [`He fled by ${mode}.`],
  'mastermind-slipped': () => [SLIPPED],
  'mastermind-stuck': () => [STUCK],
  'mastermind-trapped': ({ zone }, { board }) => [
    'Snap! He is trapped',
    city(board, zone, 'in '),
    'He cannot run. Go and capture him!',
  ],
  'smoke-bomb': ({ agent, steps }) => [
    `Smoke bomb! ${AGENT[agent]} very nearly had him.`,
    'He has run up to',
    ...zonesAway(steps, '.'),
  ],
  'bombs-left': ({ bombs }) => [
    bombs ? `He has ${count(bombs, 'smoke bomb')}.` : 'He has no smoke bombs left!',
  ],
  'tip-smoke': () => [
    'If your turn ends on him or next to him, he throws one and runs. Make him use them up!',
  ],
  'all-met': () => ['That was the last Covert Agent. Now everyone draws a card each turn.'],
  'trap-waits': () => ['He is not there, or next to it. If he comes, it will hold him.'],
  report: ({ agent, ...told }, { board }) => [`${AGENT[agent]} reports:`, ...clue(told, board)],
  'status-flights': ({ modes }) => [
    'Lately he has fled by',
    ...listed(modes, (mode, mark) => mode + mark),
  ],
  'status-held': ({ zone }, { board }) => clue({ kind: 'trapped', zone }, board),
  'status-end': ({ isWon }) => [isWon ? 'The team wins!' : 'The Mastermind got away.'],
  lost: ({ zone }, { board }) => [
    'The Mastermind got away.',
    'He was hiding',
    city(board, zone, 'in '),
  ],
  stars: ({ stars }) => [`You earn ${count(stars, 'star')}!`],
  'debrief-trail': ({ zones }, { board }) => [
    'His trail ran through:',
    ...listed(zones, (zone, mark) => city(board, zone, '', mark)),
  ],
  'debrief-clue': (told, { board }) => ['This clue gave him away:', ...clue(told, board)],
  'debrief-places': ({ places }) => ['Your clues had narrowed it to', ...placeCount(places)],

  'mastermind-clue': (told, { board }) => clue(told, board),
  suspects: ({ places, zones, continent, there }, { board }) =>
    places === 1
      ? ['He must be', city(board, zones[0] ?? '', 'in ')]
      : zones.length > 0
        ? ['He is in one of these:', ...listed(zones, (zone, mark) => city(board, zone, '', mark))]
        : [
            'He could be in',
            ...placeCount(places),
            ...(continent
              ? [there === places ? 'All are in' : 'Most are in', region(board, continent, '.')]
              : []),
          ],
  'way-hint': ({ zone }, { board }) => ['To get closer,', city(board, zone, 'go to ')],
};
