import { describe, expect, it } from 'vitest';
import { secretWeapon } from '../../../firmware/games/secret-weapon/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { MENU, TWO, Table, argsOf, ids, trackdownTable } from '../../support/table.js';

async function itemsOf(table) {
  await table.do(MENU);
  const { choices } = table.view.waiting;
  await table.do('o');
  return choices.join(' ');
}

describe('the menu', () => {
  it('begins with what a turn needs, and offers Undo only when there is something to undo', async () => {
    const table = await trackdownTable();
    expect(await itemsOf(table)).toMatch(/^Say that again. My cards. My clues. Help./);
    await table.act('skip');
    expect(await itemsOf(table)).toMatch(/^Say that again. My cards. My clues. Undo. Help./);
  });

  it('begins with the other games during set-up, and has nothing that needs a game', async () => {
    const items = await itemsOf(await Table.on({ games: [trackdown(), secretWeapon()] }));
    expect(items).toMatch(/^Another game./);
    expect(items).not.toMatch(/again|Undo|My cards|Reopen/);
  });

  it('has no secret volume in a game with no secrets', async () => {
    const items = await itemsOf(await Table.on({ games: [secretWeapon({ agents: TWO })] }));
    expect(items.match(/\w+ volume/g)).toEqual(['Table volume']);
  });
});

describe('the word "menu"', () => {
  it('chooses an item by its id, and then one of the menu that it opens', async () => {
    const table = await Table.on({ games: [trackdown({ agents: TWO }), secretWeapon()] });
    expect(ids(await table.do('oooo enter MENU Undo'))).toContain('undone');
    expect(ids(await table.do('menu undo'))).toContain('cannot-undo');
    await table.do('menu language menu es menu another-game menu secret-weapon o');
    expect(table.view).toMatchObject({ language: 'es', game: 'secret-weapon' });
  });

  it.each([
    ['menu udno', 'the menu has no "udno" now. It has repeat, my-cards, my-clues, undo, help,'],
    ['menu', '"menu" needs an item'],
  ])('refuses "%s"', async (words, message) => {
    await expect((await trackdownTable()).do(words)).rejects.toThrow(message);
  });
});

describe('a look at your own cards', () => {
  it.each([
    ['with a dock', {}, 'lift menu my-cards menu my-clues dock'],
    ['with no dock', { dock: undefined }, 'menu my-cards'],
  ])('costs no undo, %s', async (_name, hal, look) => {
    const table = await trackdownTable({ config: { cards: 'dealt' }, hal });
    await table.act('jet');
    expect((await table.do(look)).some(({ secret }) => secret)).toBe(true);
    expect(argsOf(await table.do('menu undo'), 'ask-action')).toMatchObject([{ number: 1 }]);
  });

  it('does cost it while a clue is waiting, which the look would give away', async () => {
    const table = await trackdownTable();
    await table.act('skip', 'jet');
    expect(ids(await table.do('lift menu my-clues menu undo'))).toContain('cannot-undo');
  });
});
