import { expect, it } from 'vitest';
import { Chance } from '../../firmware/cartridge/chance.js';
import { range } from '../../firmware/cartridge/lists.js';
import { AGENTS } from '../../firmware/cartridge/seating/agents.js';
import { SECTIONS } from '../../firmware/games/secret-weapon/terms.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { ACTIONS } from '../../firmware/games/trackdown/terms.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import { READ_BACK } from '../../voice-assets/en/games/trackdown/spoken.js';
import { english } from '../../voice-assets/en/index.js';
import { NUMBERS, anyOf, expectUnderstood, inWords } from './recogniser.js';

/** Any name and any number fits any slot, so every wrong answer is as legal as the right one. */
const GRAMMAR = `#JSGF V1.0; grammar phone;
<agent> = ${anyOf(AGENTS)};
<city> = ${anyOf(WORLD.zones.map(({ name }) => name))};
<number> = ${anyOf(NUMBERS.slice(0, 16))};
<away> = <number> (zone | zones) away;
public <line> = <agent> (go to <city> | your move | pick up | misses this turn | goes again | draws a card)
  | <agent> is in <city> ${anyOf(WORLD.continents.map(({ name }) => name))} zone <number> (no cards | holding <number> (card | cards))
  | go to <city>
  | (contact made | a drop from a covert agent | a covert agent comes through) <agent> earns <number> (card | cards)
  | covert agent <away>
  | the mastermind is (<away> [from <city>] | in <city>)
  | ${anyOf(Object.values(READ_BACK))};
`;

function sampledLines() {
  const chance = new Chance(4);
  const zones = WORLD.zones.map(({ id }) => id);
  const agent = () => chance.pick(AGENTS);
  const aloud = (id, args) => ({ id, args, channel: 'loud' });
  const atEar = (id, args) => ({ id, args, channel: 'ear' });
  return [
    ...zones.map((zone) => aloud('moved', { agent: agent(), zone })),
    ...zones.map((zone) => ({ ...aloud('moved', { agent: agent(), zone }), addressed: true })),
    ...zones.map((zone) => aloud('status', { agent: agent(), zone, cards: chance.below(9) })),
    ...range(12).map((index) => atEar('covert-distance', { continent: 'na', distance: index + 1 })),
    ...[...zones, ...chance.shuffled(zones).slice(0, 27)].map((zone, index) =>
      atEar('mastermind-distance', { zone, distance: index % 12 }),
    ),
    ...AGENTS.flatMap((agent) =>
      ['ask-action', 'pick-up', 'turn-lost', 'extra-turn', 'draw'].map((id) =>
        aloud(id, { agent, number: 1 }),
      ),
    ),
    ...[1, 2, 3, 4].map((cards) => aloud('reward', { agent: agent(), cards })),
    ...ACTIONS.map((action) => aloud('confirm-code', { action })),
  ];
}

it("has Spy Trackdown's lines understood through a small speaker", async () => {
  const lines = sampledLines().map((line) => ({
    ...wordLine(line, english, 'trackdown', WORLD),
    channel: line.channel,
  }));
  expect(lines.length).toBeGreaterThanOrEqual(200);
  await expectUnderstood(lines, GRAMMAR);
});

it("has Secret Weapon's pieces, squares and sections understood too", async () => {
  const chance = new Chance(4);
  const agent = () => chance.pick(AGENTS);
  const lines = [
    ...range(40).map((index) => [
      'moved',
      { agent: agent(), dice: [1, 2 + (index % 9)], square: index + 1 },
    ]),
    ...SECTIONS.flatMap((section) => [
      ...['lab', 'vault', agent()].map((from) => [
        'took',
        { agent: agent(), section, colour: agent(), from },
      ]),
      ['vaulted', { section, colour: agent(), from: 'lab' }],
    ]),
  ].flatMap(([id, args]) =>
    (id === 'vaulted' ? [false] : [false, true]).map((addressed) => ({
      ...wordLine({ id, args, addressed }, english, 'secret-weapon'),
      channel: 'loud',
    })),
  );
  await expectUnderstood(
    lines,
    `#JSGF V1.0; grammar phone;
<agent> = ${anyOf(AGENTS)};
<number> = ${anyOf(range(40).map((index) => inWords(index + 1)))};
<place> = the vault | <agent> | ${anyOf(AGENTS.map((each) => `${each}s`))} lab;
public <line> = (move <agent> <number> spaces | go) to square <number>
  | take section <number> [from <place>]
  | from <place> (<agent> takes section <number> | put section <number> in the (vault | box));
`,
  );
});
