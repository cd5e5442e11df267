import { range, sum } from '../../../firmware/cartridge/lists.js';
import { WORLD } from '../../../firmware/games/trackdown/board/world.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { CASE_NUMBERS } from '../../../firmware/games/trackdown/manhunt/set-up.js';
import { DIFFICULTIES } from '../../../firmware/games/trackdown/manhunt/terms.js';
import { type Figure, type Instruments, percentile } from '../../statistics/figure.js';
import type { HuntFindings } from './simulation.js';

const AIMS = { easy: 85, normal: 55, hard: 25 };
const TEAMS = [1, 2, 3, 4];

function balance({ simulated }: Instruments): Figure[] {
  const hunts = (flags: string): HuntFindings =>
    simulated<HuntFindings>(`--mode manhunt --games 2000 ${flags}`);
  const wins = ({ winsBySide }: HuntFindings): number => 100 * winsBySide.agents.share;
  const teams = DIFFICULTIES.flatMap((difficulty) =>
    TEAMS.flatMap((team): Figure[] => {
      const found = hunts(`--level agent --players ${team} --difficulty ${difficulty}`);
      const aim = AIMS[difficulty];
      const late = {
        what: '  wins in the last three rounds',
        value: 100 * found.inLastThreeRounds,
        unit: '%',
        atLeast: 33.4,
      };
      return [
        {
          what: `${difficulty} manhunt: a team of ${team} wins`,
          value: wins(found),
          unit: '%',
          atLeast: aim - 8,
          atMost: aim + 8,
        },
        { what: '  turns, median', value: found.turns.median, unit: '', atLeast: 16, atMost: 36 },
        { what: '  clues about him, median', value: found.clues.median, unit: '', atLeast: 6 },
        ...(difficulty === 'normal' ? [late] : []),
      ];
    }),
  );
  const [experts = 0, rookies = 0] = ['expert', 'rookie'].map((level) =>
    wins(hunts(`--players 2 --level ${level}`)),
  );
  const pair = (what: string, flags: string): Figure => ({
    what: `two agents win ${what}`,
    value: wins(hunts(`--players 2 --level agent ${flags}`)),
    unit: '%',
  });
  return [
    ...teams,
    { what: 'two rookies win', value: rookies, unit: '%' },
    { what: 'two experts win', value: experts, unit: '%', atLeast: Math.ceil(rookies) + 1 },
    pair('on the islands', '--board islands'),
    ...CASE_NUMBERS.map((number) => pair(`case ${number}`, `--case ${number}`)),
  ];
}

/** Two people go to and fro, far from him. A quiet turn has two moves and the clue, and the mean has his flights too. */
async function pace({ listenTo }: Instruments, language: string): Promise<Figure[]> {
  const scenario = {
    start: 'na7',
    first: 'goldhawk',
    mastermind: 'af5',
    covert: { na: 'na1' },
  } as const;
  const game = trackdown({
    mode: 'manhunt',
    agents: ['blackfire', 'goldhawk'],
    cards: 'dealt',
    scenario,
  });
  const table = listenTo(game, 'pace', language);
  const turns: number[] = [];
  for (const turn of range(16)) {
    const ways = [WORLD.codes.car, WORLD.codes.helicopter];
    const [first, second] = turn % 4 < 2 ? ways : ways.toReversed();
    turns.push(await table.do(`${first} enter ${second} enter lift enter dock`));
  }
  const practised = turns.slice(4);
  return [
    {
      what: `${language}: a practised manhunt turn, median`,
      value: percentile(practised, 0.49),
      unit: 's',
      atMost: 12,
    },
    {
      what: '  the mean, with his flights and the clock',
      value: sum(practised) / practised.length,
      unit: 's',
    },
  ];
}

export async function manhuntFigures(instruments: Instruments): Promise<Figure[]> {
  return [
    ...balance(instruments),
    ...(await pace(instruments, 'en')),
    ...(await pace(instruments, 'es')),
  ];
}
