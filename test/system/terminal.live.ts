import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { keysFor } from '../support/keys.js';
import { recordedSpeaker } from './recorded-speaker.js';
import { inTerminal } from './tmux.js';

const GAME =
  'node dist/spy-phone.js --mute --seed demo --agents blackfire,goldhawk --cards printed';

async function terminal(variables) {
  const shell = inTerminal(
    `echo before; sh -c 'echo $$ >$HOME/pid; exec ${GAME}'; echo "left $?"; stty -a | grep -o ' echo '`,
    variables,
  );
  await shell.shows('type a code');
  return { ...shell, pid: () => Number(readFileSync(join(shell.home, 'pid'), 'utf8')) };
}

it('plays a whole game in a real terminal', async () => {
  const { keys, shows } = await terminal();
  keys(...keysFor(readFileSync('examples/trackdown-win.txt', 'utf8')));
  await shows('wins!');
  keys('q', 'q');
  await shows('left 0');
});

it.each([
  ['Q', ({ keys }) => keys('q', 'q'), 0],
  ['Ctrl-C', ({ keys }) => keys('C-c'), 0],
  ['SIGTERM', ({ pid }) => process.kill(pid(), 'SIGTERM'), 143],
])('restores the terminal on %s, and leaves no secret behind', async (_name, leave, status) => {
  const game = await terminal();
  game.keys(...keysFor('oooo enter oooo enter lift enter'));
  await game.shows('Covert Agent, ');
  leave(game);
  await game.shows(`before left ${status} echo`);
  expect(game.screen('-S', '-')).not.toContain('Covert');
  expect(game.tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1\n');
});

it('follows a resize and NO_COLOR', async () => {
  const { tmux, screen, shows } = await terminal({ NO_COLOR: '1' });
  expect(screen()).not.toMatch(/Nairobi[^]*Lima|Lima[^]*Nairobi/);
  tmux('resize-window', '-x', '150', '-y', '45');
  await shows('Nairobi');
  await shows('Lima');
  expect(screen('-e')).not.toMatch(/[34]8;5/);
  tmux('resize-window', '-x', '40', '-y', '10');
  await shows('too small');
});

it('takes no keys from a paste, and names the digits when a letter is not Latin', async () => {
  const { tmux, keys, screen, shows } = await terminal();
  tmux('set-buffer', 'xoxo\nqq');
  tmux('paste-buffer', '-p');
  await shows('Pasted text is ignored.');
  keys('ч');
  await shows('Press 1 for X and 0 for O.');
  expect(screen()).toContain('[ · · · · ]');
  keys('1', '0', '0');
  await shows('[ X O O · ]');
});

it.each([
  ['Ctrl-Z', ({ keys }) => keys('C-z')],
  ['SIGTSTP', (_game, pid) => process.kill(pid, 'SIGTSTP')],
  ['SIGSTOP', (_game, pid) => process.kill(pid, 'SIGSTOP')],
])('comes back after %s and fg, with its keys and without the secret', async (_name, stop) => {
  const game = inTerminal('bash --norc --noprofile -i');
  const { keys, shows, screen, home } = game;
  keys(`sh -c 'echo $$ >$HOME/pid; exec ${GAME}'`, 'Enter');
  await shows('type a code');
  keys(...keysFor('oooo enter oooo enter lift enter'));
  await shows('◆ Covert Agent');
  await shows('Space puts the phone back');
  stop(game, Number(readFileSync(join(home, 'pid'), 'utf8')));
  await shows('Stopped');
  keys('clear; fg', 'Enter');
  await shows('Phone: lifted');
  expect(screen()).toContain('OOOO skip');
  expect(screen()).not.toMatch(/zones? away|◆/);
  keys('Space');
  await shows('type a code');
});

it('keeps the speaker silent while a secret is on the screen, until V asks for it', async () => {
  const { loudest, env } = await recordedSpeaker();
  const { keys, shows } = inTerminal(GAME.replace(' --mute', ''), env);
  await shows('type a code');
  keys(...keysFor('oooo enter oooo enter'));
  await shows('pick up');
  expect(await loudest(1500)).toBeGreaterThan(0.1);
  keys('Space', 'Enter');
  await shows('◆ Covert Agent');
  // What was said before the lift is still in the stream's buffers.
  await loudest(1000);
  keys('Enter', 'x');
  expect(await loudest(2500)).toBe(0);
  keys('Enter', 'v');
  const whisper = await loudest(3000);
  expect(whisper).toBeGreaterThan(0.005);
  expect(whisper).toBeLessThan(0.1);
});

it('gives a lone player their clue with no lifting', async () => {
  const { keys, shows, screen } = inTerminal(
    'node dist/spy-phone.js --mute --seed demo --agents blackfire --rivals goldhawk:rookie',
  );
  await shows('type a code');
  keys(...keysFor('oooo enter oooo enter'));
  await shows('◆ Covert Agent');
  expect(screen()).not.toContain('Space');
});
