import fc from 'fast-check';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { soundsAlike, speltAlike } from '../../../scripts/app/voice/studio/hearing.js';
import { isReadable, respelt } from '../../../scripts/app/voice/studio/phonemes.js';
import { recordClips } from '../../../scripts/app/voice/studio/record-clips.js';
import { spellingOf, wordErrors, wordsIn } from '../../../scripts/app/voice/studio/word-errors.js';
import { voicing } from '../../../voice-assets/en/voicing.js';
import { cli, scratch } from '../../support/cli.js';

const SOUNDS = { 2: 'tu', two: 'tu', to: 'tu', 15: 'fiftin', 50: 'fifti' };
const words = (text) =>
  wordsIn(text)
    .map(spellingOf)
    .map((spelling) => ({ spelling, sound: SOUNDS[spelling] ?? spelling }));

describe('word errors', () => {
  it.each([
    ['Go to Bogotá.', 'go to bogota', 0, 0],
    ['Blackfire, X O X O.', 'Black fire, XOXO', 0, 0],
    ['K 17.', 'K-17', 0, 0],
    ['2 zones', 'two zones', 0, 0],
    ['go to Yakutsk', 'go two Yakutsc', 2, 0],
    ['zone 15', 'zone 50', 1, 1],
    ['square B', 'square D', 1, 1],
    ['pick up', 'pick', 1, 1],
    ['pick up', 'now pick it up', 2, 2],
  ])('between "%s" and "%s" are %i by spelling and %i by sound', (said, heard, ...counts) => {
    expect(
      [speltAlike, soundsAlike].map(
        (isSame) => wordErrors(words(said), words(heard), isSame).length,
      ),
    ).toEqual(counts);
  });

  it('are as many as the words that were changed or dropped', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('kept', 'changed', 'dropped'), { maxLength: 12 }),
        (fates) => {
          const said = fates.map((_, index) => String.fromCharCode(97 + index));
          const heard = fates.flatMap(
            (fate, index) => ({ kept: said[index], changed: 'z', dropped: [] })[fate],
          );
          expect(
            wordErrors(words(said.join(' ')), words(heard.join(' ')), speltAlike),
          ).toHaveLength(fates.filter((fate) => fate !== 'kept').length);
        },
      ),
    );
  });
});

it('respells whole words, the longest first, whatever marks they hold', () => {
  const fixes = {
    O: '/o/',
    York: 'yawk',
    'New York': 'noo yawk',
    'St. (Old)': 'saint',
    Αθήνα: 'Athena',
  };
  expect(respelt('O, Oslo, New York, St. (Old), a/b/c', fixes)).toBe(
    '/o/, Oslo, noo yawk, saint, a b c',
  );
  expect(['in Αθήνα.', respelt('in Αθήνα.', fixes), 'in Łódź /θɪŋ/'].filter(isReadable)).toEqual([
    'in Athena.',
    'in Łódź /θɪŋ/',
  ]);
});

describe('a recording run', () => {
  // Its progress bar would be drawn among the test results.
  beforeAll(() => void vi.spyOn(process.stderr, 'write').mockReturnValue(true));
  afterAll(() => vi.restoreAllMocks());

  const PHRASES = new Map(
    Array.from({ length: 60 }, (_, index) => [`zone-${index}`, `zone ${index}.`]),
  );

  /** A studio whose listener mishears zone 1 once, and zone 2 always, though least in its second take. */
  function studio() {
    const [folder, takes] = [scratch(), []];
    const errorsIn = ({ text, take }) =>
      ({ 'zone 1.': [1, 0], 'zone 2.': [3, 1, 2] })[text]?.[take] ?? 0;
    const run = ({ most = Infinity, ...changes } = {}) =>
      recordClips({
        phrases: PHRASES,
        voicing,
        folder,
        listFile: join(folder, 'list.json'),
        openStudio: async () => ({
          async record(orders) {
            if (takes.length >= most) throw new Error('Stopped.');
            takes.push(...orders);
            return orders.map((order) => ({
              ...order,
              samples: new Float32Array(16_000),
              mp3: `${order.spoken} ${order.take}`,
            }));
          },
          check: async (heard) =>
            heard.map((each) => Array(errorsIn(each)).fill({ said: '2', heard: '3' })),
        }),
        ...changes,
      });
    return {
      folder,
      takes,
      run,
      clip: (name) => readFileSync(join(folder, `${name}.mp3`), 'utf8'),
    };
  }

  it('retakes what is misheard, keeps the best take, and lists what is still in doubt', async () => {
    const { run, clip } = studio();
    const { recorded, retakes, list } = await run();
    expect([recorded, retakes, list.doubts]).toEqual([60, 3, { 'zone-2': '"3" for "2"' }]);
    expect(['zone-0', 'zone-1', 'zone-2'].map(clip)).toEqual([
      'zone 0. 0',
      'zone 1. 1',
      'zone 2. 1',
    ]);
  });

  it('goes on from where it was stopped', async () => {
    const { folder, run } = studio();
    await expect(run({ most: 40 })).rejects.toThrow('Stopped.');
    const kept = readdirSync(folder).length - 1;
    expect(kept).toBeGreaterThan(20);
    expect((await run()).recorded).toBe(60 - kept);
  });

  it('records only what has changed or gone', async () => {
    const { folder, takes, run } = studio();
    await run();
    expect(await run({ openStudio: undefined })).toMatchObject({ recorded: 0 });
    takes.length = 0;
    rmSync(join(folder, 'zone-9.mp3'));
    await run({ voicing: { ...voicing, pronunciation: { 'zone 7.': 'zoan 7.' } } });
    expect(takes.map(({ spoken }) => spoken).sort()).toEqual(['zoan 7.', 'zone 9.']);
  });
});

describe('the script', () => {
  const script = (...flags) =>
    cli(['voice', 'script', ...flags])
      .stdout.trimEnd()
      .split('\n');

  it("can be one game's, or only what that game says most", () => {
    const weapon = script('--game', 'secret-weapon');
    expect(weapon).toEqual(
      expect.arrayContaining(['cracked-it.wav\tCracked it!', 'menu-closed.wav\tMenu closed.']),
    );
    expect(weapon.join()).not.toContain('Mastermind');
    const common = script('--most-heard');
    expect(common).toHaveLength(40);
    expect(common.slice(0, 6)).toEqual(
      expect.arrayContaining([
        'second-action.wav\tSecond action.',
        'put-the-phone-back.wav\tPut the phone back.',
      ]),
    );
  });
});

it.each([
  [[], 2, 'with --board FILE'],
  [['--board', 'islands'], 0, 'has a recording already'],
])('voice make %j fetches nothing, and says why', (flags, status, why) => {
  const run = cli(['voice', 'make', ...flags]);
  expect([run.status, run.stdout + run.stderr]).toEqual([status, expect.stringContaining(why)]);
});

it('names a respelling that fits no name, and a name that it cannot read', () => {
  const folder = scratch();
  const [header, ...rows] = readFileSync('examples/starter-board.csv', 'utf8').split('\n');
  const greek = rows.map((row) => row.replace(/[A-Z][\w ']+/g, '$& Ω'));
  writeFileSync(join(folder, 'board.csv'), [header, ...greek].join('\n'));
  writeFileSync(join(folder, 'pronunciation.json'), '{"school": "skool", "School": "skool"}');
  const { stdout } = cli(['voice', 'make', folder, '--board', join(folder, 'board.csv')]);
  expect(stdout.match(/^unused .*/gm)).toEqual([expect.stringContaining('"school"')]);
  expect(stdout).toContain('skipped     in School Ω. It is not in the Latin alphabet.');
});
