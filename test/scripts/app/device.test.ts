import { fstatSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_WIRING } from '../../../hal/shared/wiring.js';
import { applyWiringFlags } from '../../../scripts/app/cli/config.js';
import { WIRING_DIAGRAMS } from '../../../scripts/tools/pictures/wiring-diagram.js';
import { CONFIG_TEMPLATE, readConfig, withSettings } from '../../../scripts/app/cli/config-file.js';
import { wiringSettings } from '../../../sim/files/wiring.js';
import { cli, isolatedEnv, scratch, scratchFile, startCli, until } from '../../support/cli.js';

const read = (text) => readConfig(Buffer.from(text));

describe('the config file', () => {
  it('reads alike when it was pasted from a page or a chat', () => {
    const typed = 'audio-device: USB Audio\npins:\n  x: 6\ndock: none\n';
    const pasted = typed.replaceAll(' ', '\u00a0').replace('dock', 'dock\u200b');
    expect(read(`\`\`\`yaml\n${pasted}\`\`\``)).toEqual(read(typed));
  });

  it('has a template that says the defaults', () => {
    expect([read(CONFIG_TEMPLATE).wiring, read('\n').wiring]).toEqual([
      DEFAULT_WIRING,
      DEFAULT_WIRING,
    ]);
  });

  it('opens the sample of version 1', () => {
    expect(read(readFileSync('test/samples/config-1.yaml'))).toMatchObject({
      port: 'COM3',
      wiring: {
        pins: { x: 6, o: 3, light: 'none' },
        active: { x: 'low', enter: 'high' },
        dock: 'normally-closed',
        pullUps: false,
      },
    });
  });

  it("takes the doctor's findings, and keeps its comments", () => {
    const wiring = {
      ...DEFAULT_WIRING,
      pins: { ...DEFAULT_WIRING.pins, x: 9 },
      active: { x: 'high', o: 'low', enter: 'low' },
    };
    const text = withSettings(`${CONFIG_TEMPLATE}# mine\n`, wiringSettings(wiring));
    expect(read(text).wiring).toEqual(wiring);
    expect(text).toMatch(/# The Arduino's digital pins[^]*# mine/);
  });

  it.each([
    ['pinz: {}', 'Did you mean "pins"?'],
    ['pins: {x: 3}', 'x and o are both on pin 3'],
    ['pins: {x: 1}', 'from 2 up'],
    ['pins: {x: A6}', 'or A0 to A5'],
    ['pins: {x: a1, o: A1}', 'x and o are both on pin A1'],
    ['dock: reed', 'unknown dock switch "reed"'],
    ['version: 2', 'newer'],
    ['pins: [', 'line 1: not valid YAML'],
  ])('refuses %s', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

/** A backend that is sent words to perform. */
const HANDS = `import { setTimeout } from 'node:timers/promises';
export default ({ switches }) => {
  switches.setDocked(true);
  process.on('message', async (words) => {
    for (const word of words.split(' ')) {
      if (/lift|dock/.test(word)) switches.setDocked(word === 'dock');
      else for (const down of [true, false]) switches.setButton(word, down), await setTimeout(40);
      await setTimeout(/lift/.test(word) ? 300 : 0);
    }
  });
};`;

describe('spy-phone device', () => {
  it.each([
    ['--inputs gpio --pins x=40', 'GPIO number from 2 to 27'],
    ['--inputs gpio --emulate', 'Leave out --port'],
    ['--inputs gpoi', 'Did you mean "gpio"'],
    ['--idle-off soon', 'a number of minutes'],
  ])('refuses %s', (flags, message) => {
    expect(cli(['device', ...flags.split(' ')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  describe.each([['--mute'], ['--audio-device', 'none', '--ear-device', 'none']])(
    'with no sound, by %s',
    (...silence) => {
      /** Takes the first turn and its clue. Resolves with the captions, up to the next question. */
      async function firstClue(isJournal) {
        const hands = scratchFile('hands.mjs', HANDS);
        const captions = scratchFile('captions', '');
        const file = openSync(captions, 'w');
        const { dev, ino } = fstatSync(file);
        const env = { ...isolatedEnv(), JOURNAL_STREAM: isJournal ? `${dev}:${ino}` : '1:1' };
        const flags = ['--backend', hands, '--agents', 'blackfire,goldhawk', '--seed', 'demo'];
        const child = startCli(['device', ...silence, ...flags], {
          env,
          stdio: ['ignore', file, 'ignore', 'ipc'],
        });
        const said = () => readFileSync(captions, 'utf8');
        for (const [words, answer] of [
          // The opening is long, and a press cuts it.
          ['', /Spy Phone online/],
          ['o o o o enter o o o o enter', /pick up/],
          ['lift enter', /Put the phone back|Secrets will wait/],
          ['dock', /your move|pick up/],
        ]) {
          const from = words ? said().length : 0;
          if (words) child.send(words);
          await until(() => answer.test(said().slice(from)), said);
        }
        return said();
      }

      it('shows a clue before the turn passes', async () => {
        expect(await firstClue(false)).toMatch(/\[secret\] .*zones? away[^]*Goldhawk, your move/);
      });

      if (silence[0] === '--mute')
        it("keeps a clue out of a service's journal, and the turn waits", async () => {
          expect(await firstClue(true)).not.toMatch(/zones? away|Goldhawk, your move/);
        });
    },
  );

  it('warns of a button on pin 13, and goes on', async () => {
    const child = startCli([
      'device',
      '--mute',
      '--port',
      join(scratch(), 'tty'),
      '--pins',
      'o=13,light=A0',
    ]);
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    await until(
      () => log.includes('There is no port'),
      () => log,
    );
    expect(log).toMatch(/o is on pin 13.*built-in LED/);
  });

  it('refuses one name for both outputs', () => {
    expect(cli(['device', '--audio-device', 'USB', '--ear-device', 'usb'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('an output of its own'),
    });
  });

  it('says what is wrong with a backend or a pin', () => {
    expect(cli(['device', '--backend', scratchFile('b.mjs', 'export const a = 1;')])).toMatchObject(
      { status: 2, stderr: expect.stringContaining('default function') },
    );
    expect(cli(['device', '--pins', 'entre=7'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean "enter"?'),
    });
  });
});

it.each(Object.entries(WIRING_DIAGRAMS))(
  "has a wiring diagram of the %s build with today's pins",
  (build, diagram) => {
    expect(readFileSync(`docs/images/wiring-${build}.svg`, 'utf8')).toBe(diagram());
  },
);

it.each(['x=6,o=7', 'x=6 o=7', 'x = 6, o: 7'])(
  'takes --pins "%s", as a person or PowerShell passes it',
  async (pins) => {
    const { wiring } = await applyWiringFlags({ wiring: DEFAULT_WIRING }, { pins });
    expect(wiring.pins).toMatchObject({ x: 6, o: 7 });
  },
);
