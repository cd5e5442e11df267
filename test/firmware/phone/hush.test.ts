// A screen that two people share has one speaker, so its secrets are shown and not said.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { specterOps } from '../../../firmware/games/specter-ops/cartridge.js';
import { trackdown } from '../../../firmware/games/trackdown/cartridge.js';
import { mash } from '../../support/mashing.js';
import {
  ON_PAGE,
  WITH_EARPIECE,
  IN_TERMINAL,
  FIXED,
  TWO,
  Table,
  ids,
  timedSpeaker,
} from '../../support/table.js';

const dealt = (config) => trackdown({ agents: TWO, cards: 'dealt', scenario: FIXED, ...config });
const hunt = () =>
  specterOps({ map: 'short', quarry: 'human', hunters: ['keeper', 'echo'], vehicle: 'rhino' });
const SKIPS = 'oooo enter oooo enter wait 5000';

/** `sounds` has every line and click that reached the speaker while someone's secrets were open. */
async function shared(options = {}, game = dealt()) {
  const [sounds, cut] = [[], []];
  const note = (sound) => table.view.holder && sounds.push(sound);
  const table = new Table({
    games: [game],
    ...IN_TERMINAL,
    ...options,
    hal: ({ clock }) => ({
      ...(options === ON_PAGE && { dock: undefined }),
      speaker: {
        ...timedSpeaker(clock, 300, note, (line, end) => end === 'cancelled' && cut.push(line)),
        click: note,
      },
    }),
  });
  await table.phone.powerOn();
  const tap = (what, player) => table.send({ do: what, player });
  return { table, sounds, cut, tap };
}

describe.each([
  ['terminal', {}, ({ table }) => table.do('lift enter'), ({ table }) => table.do('dock')],
  ['page', ON_PAGE, ({ tap }) => tap('reveal', 'blackfire'), ({ tap }) => tap('put-away')],
])('the %s', (_body, options, open, close) => {
  const secrets = ({ view }) =>
    view.captions.filter(({ secret }) => secret).map(({ text }) => text);

  it('shows a message in silence, and passes the turn', async () => {
    const phone = await shared(options);
    await phone.table.do(SKIPS);
    await open(phone);
    expect(secrets(phone.table).join(' ')).toMatch(/zones? away/);
    await phone.table.do('wait 5000');
    await close(phone);
    expect([phone.sounds, phone.table.view.table.current.agent]).toEqual([[], 'goldhawk']);
  });

  it('says that one message softly when asked, stops when it is put away, and is silent for the next', async () => {
    const phone = await shared(options);
    const { table, sounds, cut, tap } = phone;
    await table.do(SKIPS);
    await open(phone);
    const shown = secrets(table);
    await tap('hear');
    await table.do('wait 5000');
    expect(shown).toEqual(expect.arrayContaining([sounds[0].text]));
    expect(sounds[0]).toMatchObject({ secret: true, channel: 'ear' });
    expect(secrets(table)).toEqual(shown);

    await tap('hear');
    await close(phone);
    expect(cut.at(-1).secret).toBe(true);
    sounds.length = 0;
    await table.do(`wait 5000 ${SKIPS}`);
    await tap('hear');
    await (options === ON_PAGE ? tap('reveal', 'goldhawk') : open(phone));
    await table.do('wait 5000');
    expect([table.view.holder, sounds]).toEqual(['goldhawk', []]);
  });
});

it.each([
  ['Spy Trackdown', dealt],
  ['Specter Ops', hunt],
])('makes no sound in %s while secrets are open, whatever is pressed', async (_name, game) => {
  let opened = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(mash, { minLength: 40, maxLength: 80 }), async (steps) => {
      const { table, sounds } = await shared({}, game());
      table.phone.subscribe(() => table.view.holder && opened++);
      for (const step of steps) await table.do(step);
      expect(sounds).toEqual([]);
    }),
    { numRuns: 15 },
  );
  expect(opened).toBeGreaterThan(0);
});

it('speaks by itself through an earpiece', async () => {
  const { table, sounds } = await shared(WITH_EARPIECE);
  await table.do(`${SKIPS} lift enter wait 5000`);
  expect(sounds.some(({ secret }) => secret)).toBe(true);
});

it('speaks by itself to a lone player', async () => {
  const games = [dealt({ agents: ['blackfire'], rivals: { goldhawk: 'rookie' } })];
  const table = await Table.on({ games, ...IN_TERMINAL });
  expect(ids(await table.do(SKIPS))).toContain('covert-distance');
});

it('allows for reading before it seals a message', async () => {
  const { table } = await shared();
  await table.do(`${SKIPS} lift enter wait 21000`);
  expect(table.view.holder).toBe('blackfire');
  await table.do('wait 20000');
  expect(table.view.holder).toBeUndefined();
});
