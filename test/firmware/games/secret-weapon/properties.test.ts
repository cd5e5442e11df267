import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Chance } from '../../../../firmware/cartridge/chance.js';
import { phraseText } from '../../../../firmware/cartridge/wording.js';
import { BOARD } from '../../../../firmware/games/secret-weapon/board.js';
import { load } from '../../../../firmware/games/secret-weapon/cartridge.js';
import { optionsFrom } from '../../../../firmware/games/secret-weapon/dialogue/set-up.js';
import { checkOptions } from '../../../../firmware/games/secret-weapon/options.js';
import { playOut } from '../../../../firmware/games/secret-weapon/rivals/simulation.js';
import { wordLine } from '../../../../firmware/phone/speech/language.js';
import { clipName } from '../../../../hal/shared/clips.js';
import { readClipList } from '../../../../scripts/app/voice/studio/clip-list.js';
import { packFile } from '../../../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../../../voice-assets/languages.js';
import { FOUR, TWO } from '../../../support/table.js';

const SECTIONS = [3, 4, 5, 6, 7, 8, 9, 10, 11];
const anyGame = fc.record({
  agents: fc.subarray(FOUR, { minLength: 2 }),
  length: fc.constantFrom('short', 'full'),
  seed: fc.string(),
  picks: fc.integer(),
});

/** A whole game of random choices. */
function* steps({ seed, picks, ...config }) {
  const game = load(optionsFrom(config), seed);
  const chance = new Chance(picks);
  let before, chosen;
  for (let step = game.opening; step;) {
    const prompt = game.prompt(step.state);
    yield { game, prompt, before, chosen: chosen?.label, ...step };
    before = step.state;
    chosen = prompt && chance.pick(prompt.choices);
    step = chosen && game.apply(step.state, chosen.answer);
  }
}

/** A child who knows no rules, and moves pieces and cards only as the English words say. */
class Child {
  piles = { Vault: [], box: [] };

  constructor(agents) {
    for (const agent of FOUR)
      Object.assign(this.piles, { [agent]: [], [`${agent}'s lab`]: [...SECTIONS] });
    this.agents = agents;
    this.diceCards = Object.fromEntries(agents.map((agent) => [agent, 4]));
    this.gather(1);
  }

  gather(square) {
    this.squares = Object.fromEntries(
      this.agents.map((agent) => [agent, FOUR.indexOf(agent) * 10 + square]),
    );
  }

  hear(spoken) {
    const lower = spoken.replace(/[A-Z]\w+(fire|hawk|wing|wolf)/g, (name) => name.toLowerCase());
    // An order with no name in it is for whoever was spoken of last.
    this.you = new RegExp(`^(${FOUR.join('|')})\\b`).exec(lower)?.[1] ?? this.you;
    if (lower.startsWith('Section')) this.it = lower.toLowerCase();
    // In a raid, "it" is the card that the piece has stopped beside.
    const [, lab] = /raids (.*)!/.exec(lower) ?? [];
    if (lab) this.raid = { lab, spot: -1 };
    if (/step.*(Got one|duplicate|Nothing)/.test(lower)) {
      this.raid.spot += Number(/^\d/.exec(lower) ?? 1);
      this.it = `section ${BOARD.loop[this.raid.spot]}, from ${this.raid.lab}.`;
    }
    const text = lower
      .replace('Take it!', `Take ${this.it}`)
      .replace(/^(Take section \d+)\.$/, '$1, from the Vault.')
      .replace(/^Take section (\d+), from (.+)\./, `From $2, ${this.you} takes section $1.`)
      .replace(/^Go to square/, `Move ${this.you} home, to square`)
      .replace(
        'Back to your corner.',
        `Move ${this.you} home, to ${FOUR.indexOf(this.you) * 10 + 1}.`,
      )
      .replace('Flip your card', `${this.you} turns a Dice Card over`)
      .replace('Your Dice Cards are back', `${this.you} gets all four`);
    const [, from, taker, section, place] =
      /^From (?:the )?(.+), (?:(\w+) takes|put) section (\d+)(?: in the (\w+))?\.$/.exec(text) ??
      [];
    if (from) {
      const index = this.piles[from].indexOf(Number(section));
      if (index < 0) throw new Error(`It is not there: ${spoken}`);
      this.piles[taker ?? place].push(...this.piles[from].splice(index, 1));
    }
    const [, piece, spaces, square] =
      /^Move (\w+) (?:(\d+) spaces|home), to (?:square )?(\d+)\./.exec(text) ?? [];
    if (spaces) expect((this.squares[piece] + Number(spaces)) % 40).toBe(square % 40);
    const [, corner] = /Out of the lab. Go to square (\d+)/.exec(text) ?? [];
    if (corner) expect(Object.values(this.squares)).toContain(Number(corner));
    if (piece) this.squares[piece] = Number(square);
    if (text.includes('Attack square with its letter')) this.gather(6);
    if (text.includes('Back to your corners')) this.gather(1);
    const [, agent, how] = /(\w+) (turns a Dice Card over|gets all four)/.exec(text) ?? [];
    if (agent) this.diceCards[agent] = how === 'gets all four' ? 4 : this.diceCards[agent] - 1;
  }
}

it('accounts for all 36 sections, exactly where a child who only follows the words has them', () => {
  fc.assert(
    fc.property(anyGame, (config) => {
      const child = new Child(config.agents);
      for (const { chosen, state, events, prompt } of steps(config)) {
        const call = prompt?.choices.length === 1 ? [prompt.choices[0].label] : [];
        for (const line of [...(chosen?.id === 'section' ? [chosen] : []), ...events, ...call])
          child.hear(wordLine(line, LANGUAGES[0], 'secret-weapon').text);
        const pileOf = ({ place, colour }) =>
          ({ lab: `${colour}'s lab`, vault: 'Vault' })[place] ?? place;
        const lying = Object.entries(child.piles).flatMap(([pile, sections]) =>
          sections.map((section) => `${pile} ${section}`),
        );
        expect(new Set(state.cards.map(({ colour, section }) => colour + section)).size).toBe(36);
        expect(
          state.cards
            .map((card) => `${pileOf(card)} ${card.section}`)
            .sort()
            .join(),
        ).toBe(lying.sort().join());
        for (const { agent, square, diceCards } of state.seats) {
          expect(`${square} ${diceCards}`).toBe(
            `${child.squares[agent]} ${child.diceCards[agent]}`,
          );
          expect(new Set(child.piles[agent]).size).toBe(child.piles[agent].length);
          expect(diceCards).toBeGreaterThanOrEqual(0);
        }
        expect(new Set(child.piles.box).size).toBe(child.piles.box.length);
      }
    }),
    { numRuns: 30 },
  );
});

it('asks nothing that has one answer, and lets no roll be undone', () => {
  fc.assert(
    fc.property(anyGame, (config) => {
      for (const { prompt, state, before, final } of steps(config)) {
        if (prompt?.choices.length === 1) expect(prompt.choices[0].answer).toBe('roll');
        if (before) expect(final).toBe(before.dice !== state.dice || !prompt);
      }
    }),
    { numRuns: 20 },
  );
});

it('has a recording, in each language, of all that it says in play, in a report and after an undo', () => {
  const lines = new Map();
  fc.assert(
    fc.property(anyGame, (config) => {
      for (const { game, prompt, state, before, events, final } of steps(config)) {
        const view = game.view(state);
        for (const line of [
          ...events,
          ...(prompt
            ? [...prompt.ask, ...prompt.reminder, ...prompt.choices.map(({ label }) => label)]
            : []),
          ...game.status(view),
          ...(before && !final ? game.undone(view, game.view(before)) : []),
        ])
          lines.set(JSON.stringify(line), line);
      }
    }),
    { numRuns: 40 },
  );
  for (const language of LANGUAGES) {
    const { clips } = readClipList(packFile(language.code, 'clips.json'));
    const phrases = [...lines.values()].flatMap(
      (line) => wordLine(line, language, 'secret-weapon').phrases,
    );
    expect([...new Set(phrases.map(phraseText))].filter((text) => !clips[clipName(text)])).toEqual(
      [],
    );
  }
});

it.each([
  ['expert', 'agent'],
  ['agent', 'rookie'],
])('has an %s who beats the %s more often than not', (blackfire, goldhawk) => {
  const options = optionsFrom({ rivals: { blackfire, goldhawk } });
  const winners = Array.from(
    { length: 500 },
    (_, seed) => playOut(options, `${seed}`).winner.agent,
  );
  expect(winners.filter((agent) => agent === 'blackfire').length).toBeGreaterThan(275);
});

const saved = JSON.parse(JSON.stringify(optionsFrom({ agents: TWO })));
const withSquare = (index, kind) => ({
  board: { ...BOARD, sides: BOARD.sides.with(1, BOARD.sides[1].with(index, kind)) },
});

it('passes its own board', () => expect(checkOptions(saved)).toEqual(saved));

it.each([
  [withSquare(0, 3), 'board.sides[1] should start with its one lab'],
  [withSquare(3, 'attack'), 'board.sides[1] should have its one Attack square in the middle'],
  [withSquare(3, 7), 'board.sides[1][3] should be'],
  [{ board: { ...BOARD, sides: BOARD.sides.slice(1) } }, 'board.sides should be four'],
  [
    { board: { ...BOARD, loop: BOARD.loop.with(0, 4) } },
    'board.loop should point at each section once',
  ],
  [{ board: { ...BOARD, lane: 7 } }, 'board.lane should be'],
  [{ agents: ['goldhawk', 'goldhawk'] }, 'two to four agents'],
  [{ rivals: { whitewolf: 'expert' } }, 'its agents do not make a game'],
  [{ goal: 10 }, 'goal should be'],
])('refuses a saved game that is spoilt, case %#', (change, problem) => {
  expect(() => checkOptions({ ...saved, ...change })).toThrow(problem);
});
