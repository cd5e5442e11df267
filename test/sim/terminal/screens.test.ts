import { describe, expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { hunt } from '../../support/hunt.js';
import { race } from '../../support/racing.js';
import { screenOf } from '../../support/screens.js';
import { IN_TERMINAL, FOUR, TWO, Table, ids, trackdownTable } from '../../support/table.js';

const NOTES = { page: { item: 'my-clues' } };
const topRow = (table) => screenOf(table).split('\n')[0];

describe('Spy Trackdown at 80×24', () => {
  it("shows the turn, the mover's continent and its ways out, each code, and how far each zone is", async () => {
    const table = await trackdownTable({ config: { agents: FOUR } });
    const text = screenOf(table);
    expect(text).toContain('►B Blackfire in Los Angeles');
    expect(text).toMatch(/OXXX jet +Brisbane/);
    for (const label of ['NORTH AMERICA', '8 Washington', '10 Mexico City', '(Bogotá)', '(Tokyo)'])
      expect(text).toContain(label);
    expect(text).toContain('3 Halifax, Washington');
    expect(text).not.toContain('Nairobi');
    expect(screenOf(table, { zoom: 1 })).toContain('Nairobi');
    expect(screenOf(table, { zoom: 2 })).toMatch(/ 1 Vancouver, Denver, Mexico City, Brisbane/);
  });

  it('shows a whole secret off the dock, a line to a row, and none of it afterwards', async () => {
    const hands = {
      blackfire: ['search', 'point', 'trap', 'open'],
    };
    const table = await trackdownTable({ config: { cards: 'dealt' }, scenario: { hands } });
    const SECRET = /(zones?|\d) away|Place Trap|get closer/;
    const everything = () =>
      [{}, NOTES, { page: 'said' }].map((ui) => screenOf(table, ui)).join() +
      screenOf(table, {}, [120, 40]);
    await table.do('xxoo enter xoox enter lift');
    expect(everything()).not.toMatch(SECRET);
    const secrets = (await table.do('enter')).filter(({ secret }) => secret);
    const captions = screenOf(table)
      .replace(/ +\n {3}(?=\S)/g, ' ')
      .split('\n');
    expect(secrets).toHaveLength(7);
    for (const { text } of secrets) expect(captions.map((row) => row.trim())).toContain(text);
    await table.do('dock');
    expect(everything()).not.toMatch(SECRET);
  });

  it('counts the captions that there is no room for, and has them a key away', async () => {
    const table = await trackdownTable();
    const said = table.said.map(({ text }) => text);
    const hidden = said.filter((text) => !screenOf(table).includes(text));
    expect(screenOf(table)).toContain(`L: ${hidden.length} more`);
    const page = screenOf(table, { page: 'said' }).replace(/\s+/g, ' ');
    expect(said.filter((text) => !page.includes(text))).toEqual([]);
  });

  it('keeps the hand and clues of a lone player in view, with no lifting', async () => {
    const table = await trackdownTable({
      ...IN_TERMINAL,
      config: { cards: 'dealt', rivals: { goldhawk: 'rookie' } },
      scenario: { hands: { blackfire: ['search', 'bug'] } },
    });
    const said = ids(await table.act('search', 'car'));
    expect(said).not.toContain('pick-up');
    expect(said.at(-1)).toBe('ask-action');
    const text = screenOf(table);
    expect(text).toMatch(/Covert Agent.*\n.*Denver +2 away/);
    expect(text).toMatch(/Mastermind.*\n.*Los Angeles +5 away/);
    expect(text).toContain('XXOX Bug');
    expect(text).not.toContain('Space');
    expect(
      screenOf(table, NOTES)
        .split('\n')
        .slice(1, 4)
        .map((row) => row.trim()),
    ).toEqual([
      'Turn  From         About            Clue',
      '1     Los Angeles  ★ Mastermind     5 away',
      '1     Denver       ◆ NORTH AMERICA  2 away',
    ]);
    expect(ids(await table.menu('My cards'))[0]).toBe('hand');
  });

  it('moves a piece as its move is said', async () => {
    const table = await trackdownTable({
      ...IN_TERMINAL,
      speechMs: 1000,
      config: { rivals: { goldhawk: 'expert' } },
    });
    await table.do('wait 60000');
    await table.act('skip', 'skip');
    const places = [];
    for (let second = 0; second < 12; second++) {
      const place = /Goldhawk in (.*?),/.exec(topRow(table))[1];
      if (place !== places.at(-1)) {
        if (places.length > 0) expect(table.said.at(-1).text).toContain(place);
        places.push(place);
      }
      await table.do('wait 1000');
    }
    expect(places).toEqual(['Los Angeles', 'Brisbane']);
  });
});

it('shows the winner of each game', async () => {
  const caught = await trackdownTable({
    scenario: { start: 'eu2', hands: { blackfire: ['search'] } },
  });
  await caught.act('car', 'capture');
  expect(topRow(caught)).toContain('Blackfire wins!');
  const hunted = await hunt(await Table.on({ games: [specterOps({ map: 'short' })] }));
  expect(topRow(hunted)).toContain(
    { hunters: 'The hunters win!', agent: 'The Agent wins!' }[hunted.view.table.winner],
  );
  const raced = await race(await Table.on({ games: [secretWeapon({ agents: TWO })] }));
  expect(topRow(raced).toLowerCase()).toContain(`${raced.view.table.phase.winner} wins!`);
});

it.each([
  [80, 24],
  [140, 42],
])("shows all of Secret Weapon's board and Decoding Cards in %i×%i", async (...size) => {
  const table = await race(await Table.on({ games: [secretWeapon({ agents: FOUR })] }));
  const text = screenOf(table, {}, size);
  const squares = Array.from(
    { length: 40 },
    (_, index) => new RegExp(`(?<!\\d)${index + 1} (LAB|ATK|BRK|MAS|\\[| {5}|[BGSW])`),
  );
  expect(squares.filter((square) => !square.test(text))).toEqual([]);
  expect(text.match(/ of 9 {2}Dice Cards/g)).toHaveLength(4);
  expect(text).toMatch(
    new RegExp(`${table.view.table.phase.winner} +3 4 5 6 7 8 9 10 11 +9 of 9`, 'i'),
  );
  expect(text).not.toContain('Space');
});

it.each([
  [trackdown({ agents: TWO }), /coche/],
  [specterOps({ map: 'short' }), /Ronda 1 de 20/],
  [secretWeapon({ agents: TWO }), /CÁMARA: vacía/],
])('draws game %# and its help in Spanish', async (game, spanishWords) => {
  const table = await Table.on({ games: [game], language: 'es' });
  const [play, help] = [screenOf(table), screenOf(table, { page: 'help' })];
  expect(play).toMatch(spanishWords);
  expect(play).toContain('Q salir');
  expect(play + help).not.toMatch(/\b(the|and|of|to|cards?|Press|Phone|lab)\b/);
});
