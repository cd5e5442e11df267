import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { loadConfig, withUsualFlags } from '../../../scripts/app/cli/config.js';
import { cli, records, scratchFile, startCli, until } from '../../support/cli.js';

const settings = (text) => scratchFile('config.yaml', text);

it('takes every flag of device as a setting', async () => {
  const flags = [...cli(['device', '--help']).stdout.matchAll(/^ {2}--([\w-]+)/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== 'config');
  expect(flags.length).toBeGreaterThan(25);
  await expect(
    loadConfig(settings(flags.map((name) => `${name}:\n`).join(''))),
  ).resolves.toBeDefined();
});

it('boots into the game, on a board and with modules beside the file, with no flag but --config', async () => {
  const file = settings(`
Game: trackdown
board: town.csv
agents: [blackfire]
rivals: { goldhawk: expert }
map: full
lang: es
mute: yes
data: saves
backend: ./inputs.mjs
plugin: tell.mjs
`);
  const beside = (name) => join(dirname(file), name);
  cpSync('examples/starter-board.csv', beside('town.csv'));
  writeFileSync(beside('inputs.mjs'), 'export default () => {};');
  writeFileSync(
    beside('tell.mjs'),
    `export default ({ phone }) => phone.on('table', ({ language, details }) =>
      details && console.log(language, details.board.zones.length, JSON.stringify(details.rivals)));`,
  );
  const child = startCli(['device', '--config', file]);
  let out = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (out += text));
  await until(
    () => out.includes('es 9 {"goldhawk":"expert"}'),
    () => out,
  );
  expect(existsSync(beside('saves'))).toBe(true);
  expect(cli(['saves', '--config', file]).stdout).toContain('unfinished');
});

it('gives each game its own options, and lets flags win', () => {
  const file = settings(
    'game: specter-ops\nmap: full\nhunters: bolt, hawk\nagents: [goldhawk, whitewolf]\nseed: 7',
  );
  const said = (...flags) => records(cli(['headless', '--config', file, ...flags]).stdout);
  expect(said()).toEqual(
    records(
      cli('headless --game specter-ops --map full --hunters bolt,hawk --seed 7'.split(' ')).stdout,
    ),
  );
  expect(said('--game', 'secret-weapon').find(({ line }) => line === 'start').args.agents).toEqual([
    'goldhawk',
    'whitewolf',
  ]);
});

it('drops the inputs of the file for those of a flag', async () => {
  const config = await loadConfig(settings('emulate: true\nweb: on'));
  expect(withUsualFlags({ port: 'COM3' }, config)).toEqual({ port: 'COM3', web: true });
});

it.each([
  ['game: chess', 'unknown game in the config file "chess"'],
  ['agents: [blackfyre]', /Did you mean "blackfire"[^]*The config file sets agents/],
  ['board: gone.csv', /gone.csv: no such file/],
  ['web: 8008', 'web should be true or false'],
  ['plugins: [a.js]', 'Did you mean "plugin"?'],
])('says what is wrong with %s', (text, message) => {
  const { status, stderr } = cli(['device', '--config', settings(text)]);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});
