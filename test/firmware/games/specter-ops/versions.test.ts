import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { specterOps } from '../../../../firmware/games/specter-ops/cartridge.js';
import { MAPS } from '../../../../firmware/games/specter-ops/maps.js';
import { Match } from '../../../../firmware/phone/log/match.js';
import { readLog } from '../../../../firmware/phone/log/records.js';
import { memoryStorage } from '../../../../hal/virtual/storage.js';
import { cli, records, scratch } from '../../../support/cli.js';
import { Table, argsOf, ids } from '../../../support/table.js';

// The same seed and presses, saved by the first release and by the first with rules 2. The last move is F9 to F12.
const fileOf = (rules) => `test/samples/specter-ops-rules-${rules}.spy`;

async function resumed(texts, options) {
  const hal = { storage: memoryStorage(texts) };
  const table = await Table.on({ games: [specterOps()], hal, ...options });
  await table.do('o');
  return table;
}

const folderWith = (rules) => new Map([['game-000001.spy', readFileSync(fileOf(rules), 'utf8')]]);

describe.each([
  { rules: 1, marker: 'G11', site: 'K2', left: ['F13', 'L15'] },
  { rules: 2, marker: 'E10', site: 'J3', left: ['J3', 'F13', 'L15'] },
])('a game saved under rules $rules', ({ rules, marker, site, left }) => {
  const expectAsItStood = (said) => {
    expect(argsOf(said, 'status-sighting').at(-1)).toEqual({ square: marker, round: 3 });
    expect(argsOf(said, 'status-objectives').at(-1)).toEqual({ squares: left });
  };

  it('resumes as it stood, and still does after an undo and another power cut', async () => {
    const texts = folderWith(rules);
    const table = await resumed(texts);
    expectAsItStood(table.said);
    await table.do('x');
    const undone = await table.do('menu undo');
    expect(ids(undone)[0]).toBe('undone');
    expectAsItStood(undone);
    const again = await resumed(texts);
    expectAsItStood(again.said);
    expect(again.phone.log().header.rules).toBe(rules);
  });

  it('is retold, imported, and played again from its script, as it went', () => {
    const [file, data, copy] = [fileOf(rules), scratch(), scratch()];
    expect(cli(['replay', file]).stdout).toContain(marker.replace(/^./, '$& '));
    cli(['saves', '--data', data, '--import', file]);
    expectAsItStood(records(cli(['headless', '--data', data], 'o').stdout));
    const script = `${cli(['replay', file, '--script']).stdout}\nx+o`;
    const said = records(cli(['headless', '--from', file, '--data', copy], script).stdout);
    expect(argsOf(said, 'start')[0].objectives).toContain(site);
    expectAsItStood(said);
    expect(readLog(readFileSync(join(copy, 'game-000001.spy'), 'utf8')).header.rules).toBe(rules);
  });
});

describe('after a game on the short map of rules 1, the next has rules 2, the mended map and a save that opens', () => {
  function expectMended(table) {
    const log = table.phone.log();
    expect(log.header).toMatchObject({ rules: 2, options: { map: MAPS.short } });
    expect(Match.restore(log, [specterOps()])[1]).toBe(log.entries.length);
  }

  it('on playing again', async () => {
    const old = readFileSync('test/samples/specter-ops-format-1.spy', 'utf8');
    const table = await resumed(new Map([['game-000001.spy', old]]));
    while (table.view.table.phase !== 'over')
      await table.do(table.view.waiting.kind === 'code' ? 'enter enter' : 'x');
    await table.do('o');
    expectMended(table);
  });

  it("on the page's New game", async () => {
    const table = await resumed(folderWith(1), { page: true });
    await table.menu('New game');
    await table.do('o');
    expectMended(table);
  });
});
