import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { PACKAGE_FILE } from '../../../scripts/app/web/pack.js';
import { serveSite } from '../../../scripts/app/web/server.js';
import { DESK_PRICES, piLines } from '../../../sim/web/maker/box.js';
import { maker } from '../../../voice-assets/en/maker.js';
import { maker as spanish } from '../../../voice-assets/es/maker.js';

const GUIDE = readFileSync('docs/building.md', 'utf8');

it("has the guide's parts, prices and total", () => {
  const [, section] = /\n## The desk phone\n([^]*?)\n#/.exec(GUIDE);
  const rows = [...section.matchAll(/^\| (.*?) +\| (\d+) +\|$/gm)];
  expect(rows.map(([, name, price]) => [name, Number(price)])).toEqual(
    Object.entries(DESK_PRICES).map(([part, price]) => [maker.parts.names[part], price]),
  );
  const total = Object.values(DESK_PRICES).reduce((a, b) => a + b);
  expect(GUIDE).toMatch(new RegExp(`^\\| \\[The desk phone.* US\\$${total} `, 'm'));
});

it("has the guide's lines for a Pi", () => {
  const lines = piLines(`SITE/${PACKAGE_FILE}`, PACKAGE_FILE);
  expect(GUIDE).toContain(['```sh', ...lines, '```'].join('\n   '));
});

it('has every word of the wiring diagram in Spanish', () => {
  const labels = readFileSync('docs/images/wiring-desk.svg', 'utf8').match(/[^>]+(?=<\/text>)/g);
  expect(Object.keys(spanish.wiring.labels)).toEqual(
    labels.filter((text) => /[a-z]/.test(text) && text !== 'Arduino Nano'),
  );
});

it('makes a download only when it is asked for, once, and again after a failure', async () => {
  const make = vi.fn(async () => Buffer.from('solid')).mockRejectedValueOnce(new Error('no room'));
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const server = createServer(serveSite(new Map(), new Map([['lid.stl', make]])));
  onTestFinished(() => (log.mockRestore(), server.close().closeAllConnections()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const get = () => fetch(`http://127.0.0.1:${server.address().port}/lid.stl`);
  expect(make).not.toHaveBeenCalled();
  expect((await get()).status).toBe(500);
  expect(log.mock.calls.join()).toContain('could not make lid.stl: no room');
  expect([await (await get()).text(), await (await get()).text()]).toEqual(['solid', 'solid']);
  expect(make).toHaveBeenCalledTimes(2);
});
