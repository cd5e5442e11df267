import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packFile } from '../../scripts/app/voice/clips.js';
import { cli, records, scratch } from '../support/cli.js';
import { inTerminal } from './tmux.js';

describe('the commands', () => {
  it('print a script to record, and check a pack against it', () => {
    expect(cli(['voice', 'script', '--lang', 'es']).stdout).toContain(
      'ahora-cuelga.wav\tAhora cuelga.\n',
    );
    const pack = scratch();
    for (const name of ['motorcycle_ask.mp3', 'motorcyle_ask.mp3'])
      copyFileSync(packFile('en', 'clips', 'motorcycle_ask.mp3'), join(pack, name));
    writeFileSync(join(pack, 'jet_ask.wav'), 'junk');
    const { status, stdout } = cli(['voice', 'check', pack]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /missing +help.wav\tHelp.[^]*unreadable +jet_ask.wav[^]*unused +motorcyle_ask.mp3.*"motorcycle_ask"[^]*\n1 of \d+ clips/,
    );
  });

  it('account for every file in a pack and below it', () => {
    const pack = scratch();
    mkdirSync(join(pack, 'take 2'));
    for (const name of [
      'help.mp3',
      'Undo.aac',
      'undo.mp3',
      'take 2/jet_ask.mp3',
      'need-help-hold-enter-down-for-the-menu.mp3',
    ])
      copyFileSync(packFile('en', 'clips', 'help.mp3'), join(pack, name));
    for (const name of [
      'help.m4a',
      'language.m4a',
      'new-game.opus',
      'menu-closed.amr',
      'New $(Recording) 3.amr',
      'script.txt',
      '.DS_Store',
    ])
      writeFileSync(join(pack, name), 'not a kind that we decode');
    const { stdout } = cli(['voice', 'check', pack]);
    const rows = stdout
      .trimEnd()
      .split('\n')
      .filter((row) => !row.startsWith('missing'));
    expect(rows.map((row) => row.split(':')[0].replace(/ +/, ' '))).toEqual([
      'ignored .DS_Store',
      'unused New $(Recording) 3.amr',
      'duplicate Undo.aac',
      'duplicate help.m4a',
      'unreadable language.m4a',
      'convert menu-closed.amr',
      'unreadable new-game.opus',
      'ignored script.txt',
      'misplaced take 2/jet_ask.mp3',
      'Clips from outside this script that will be played too',
      expect.stringMatching(/^2 of \d+ clips are ready/),
    ]);
    expect(rows[1]).toMatch(/: name it after what it says.*ffmpeg -i FILE.amr FILE.wav/);
    expect(rows[4]).toContain('ffmpeg -i "language.m4a" "language.wav"');
    expect(stdout).not.toMatch(/missing +language.wav/);
  });

  it('render a headless game to WAV, and leave its lines as they were', () => {
    const file = join(scratch(), 'game.wav');
    const run = (...flags) => records(cli(['headless', '--seed', '1', ...flags], 'o\n').stdout);
    expect(run('--audio', file)).toEqual(run());
    const wav = readFileSync(file);
    expect([wav.toString('latin1', 8, 12), wav.readUInt32LE(40)]).toEqual([
      'WAVE',
      wav.length - 44,
    ]);
    expect(wav.length / 32_000).toBeGreaterThan(5);
  });
});

it('plays on with one notice when the sound output is not there', async () => {
  const { shows, screen } = inTerminal('node dist/spy-phone.js --audio-device nowhere');
  await shows('No sound, so captions only.');
  expect(screen()).not.toMatch(/ALSA|jack/i);
});

it('speaks in the terminal through an open stream, at the pace of speech', async () => {
  const { shows, screen } = inTerminal('node dist/spy-phone.js --audio-device none');
  await shows('Spy Phone online.');
  expect(screen()).not.toMatch(/Is Blackfire playing|No sound/);
  await shows('Is Blackfire playing?');
});
