import { readFileSync } from 'node:fs';
import { range, sum } from '../../../firmware/cartridge/lists.js';
import type { SpokenLanguage } from '../../../firmware/phone/speech/language.js';
import type { Figure } from '../../../sim/statistics/figure.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { chooseGames } from '../../app/cli/choose-games.js';
import { GAMES } from '../../app/games.js';
import { Listener } from './listener.js';

const agents = ['blackfire', 'goldhawk'];
const PASS = 'oooo enter oooo enter lift enter dock';

/** Two moves and the clue, with no tips left to give. */
async function practisedTurn(language: SpokenLanguage): Promise<number> {
  const scenario = { start: 'na7', first: 'goldhawk' };
  const table = new Listener(
    GAMES[0].cartridge({ agents, scenario, cards: 'dealt' }, 'device'),
    '',
    language,
  );
  await table.do(`${PASS} ${PASS}`);
  return table.do('xoxo enter xooo enter lift enter dock');
}

/** The shipped example's, with its tips and rewards. */
async function averageTurn(language: SpokenLanguage): Promise<number> {
  const table = new Listener(GAMES[0].cartridge({ agents }, 'headless'), 'demo', language);
  const turns = readFileSync(`examples/${GAMES[0].id}-win.txt`, 'utf8')
    .replace(/#.*/g, '')
    .split('dock')
    .slice(0, -1);
  await table.do('');
  return (
    (await table.do(
      turns
        .map((turn) => `${turn} dock`)
        .join(' ')
        .replace(/\s+/g, ' '),
    )) / turns.length
  );
}

/** From power-on to the first question of a first game, averaged over its variants. */
async function opening(game: (typeof GAMES)[number], language: SpokenLanguage): Promise<number> {
  const seat = game.flags.some(({ name }) => name === 'agents')
    ? { agents: agents.join() }
    : { quarry: 'rookie' };
  const [cartridge] = await chooseGames({ game: game.id, ...seat }, 'headless');
  const seconds: number[] = [];
  for (const seed of range(10))
    seconds.push(await new Listener(cartridge, `${seed}`, language).do(''));
  return sum(seconds) / seconds.length;
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const language of LANGUAGES) {
    figures.push(
      {
        what: `${language.code}: a practised turn`,
        value: await practisedTurn(language),
        unit: 's',
        atMost: 12,
      },
      { what: "  the example's turns, on average", value: await averageTurn(language), unit: 's' },
    );
    for (const game of GAMES)
      figures.push({
        what: `  the opening of ${game.title('en')}`,
        value: await opening(game, language),
        unit: 's',
        atMost: 22,
      });
  }
  return figures;
}
