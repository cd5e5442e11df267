/** Plays a Secret Weapon table to its end: every Dice Card is spent, and the first section offered is taken. */
export async function race(table) {
  while (table.view.table.phase.is !== 'over')
    await table.do(['code', 'attack'].includes(table.view.table.phase.is) ? 'x enter' : 'enter');
  return table;
}
