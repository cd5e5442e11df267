import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cli, records } from '../support/cli.js';

// The same seed and presses give the same game. Each file has a release's presses and what came of them.
// It leaves out the prompts and tips, which are free to change, and later releases may add lines and arguments.
const GAMES = 'test/released/games';

/** For each line of input, and for power-on before them, what was said. */
function answers(flags, script) {
  const { stdout, stderr } = cli(['headless', ...flags], script);
  expect(stderr).toBe('');
  const said = [[]];
  for (const record of records(stdout)) {
    if (record.type === 'ready') said.push([]);
    if (record.type === 'say') said.at(-1).push(record);
  }
  return said;
}

const isLine = (record, [channel, line, args]) =>
  record.channel === channel &&
  record.line === line &&
  Object.entries(args).every(
    ([name, value]) => JSON.stringify(record.args[name]) === JSON.stringify(value),
  );

it.each(readdirSync(GAMES))('%s has the results that it had, in order', (name) => {
  const [{ flags }, ...steps] = records(readFileSync(`${GAMES}/${name}`, 'utf8'));
  const said = answers(flags, steps.flatMap(({ input }) => input ?? []).join('\n'));
  for (const [index, { input = 'power-on', lines }] of steps.entries()) {
    const unsaid = [...lines];
    for (const record of said[index]) if (unsaid[0] && isLine(record, unsaid[0])) unsaid.shift();
    expect(unsaid, `after input line ${index}: ${input}`).toEqual([]);
  }
});
