import { OfflineAudioContext } from 'node-web-audio-api';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import wavefile from 'wavefile';
import { Chance } from '../../firmware/cartridge/chance.js';
import { afterTone } from '../../firmware/cartridge/line.js';
import { range } from '../../firmware/cartridge/lists.js';
import { load as loadHunt, specterOps } from '../../firmware/games/specter-ops/cartridge.js';
import { GEAR, IDENTITIES, SUPPLY_DECK } from '../../firmware/games/specter-ops/cast.js';
import { Grid } from '../../firmware/games/specter-ops/grid.js';
import { Atlas } from '../../firmware/games/trackdown/board/atlas.js';
import { WORLD } from '../../firmware/games/trackdown/board/world.js';
import { load } from '../../firmware/games/trackdown/cartridge.js';
import { handLines } from '../../firmware/games/trackdown/dialogue/secrets.js';
import { optionsFrom } from '../../firmware/games/trackdown/dialogue/set-up.js';
import { CARDS } from '../../firmware/games/trackdown/terms.js';
import { wordLine } from '../../firmware/phone/speech/language.js';
import { compose } from '../../hal/web-audio/score.js';
import { Voice } from '../../hal/web-audio/voice.js';
import { clipSources } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';
import { scratch } from '../support/cli.js';
import { FOUR, Table } from '../support/table.js';

const WORLDS = 30;

describe.each(LANGUAGES)('with the $code clips, games that differ only in secrets', (language) => {
  const voice = new Voice(new OfflineAudioContext(1, 1, 16_000), clipSources());

  /** `passages` gives, for one world, each run of lines that is heard in one go. */
  async function expectSameLengths(game, board, passages) {
    const [lengths, texts] = [new Set(), new Set()];
    for (const seed of range(WORLDS)) {
      const seconds = {};
      for (const [name, lines] of Object.entries(passages(new Chance(seed)))) {
        let total = 0;
        for (const line of afterTone(lines)) {
          const worded = wordLine(line, language, game, board);
          texts.add(worded.text);
          total += (await compose(voice, { ...worded, sound: line.sound })).seconds;
        }
        seconds[name] = total.toFixed(4);
      }
      lengths.add(JSON.stringify(seconds));
    }
    expect([...lengths].slice(0, 3)).toHaveLength(1);
    expect(texts.size).toBeGreaterThan(WORLDS);
  }

  it.each([
    ['notebook', 1],
    ['full', 4],
    ['none', 12],
  ])('sound as long in Spy Trackdown, with %s help and %i cards', async (help, cards) => {
    const options = optionsFrom({ agents: FOUR, cards: 'dealt', help: { blackfire: help } });
    const { board } = options;
    const atlas = Atlas.of(board);
    const game = load({ ...options, scenario: { start: 'na7', first: 'blackfire' } }, 'test');
    const hideouts = board.zones.map(({ id }) => id).filter((id) => id !== 'na7');
    await expectSameLengths('trackdown', board, (chance) => {
      const { state } = game.opening;
      const hand = range(cards).map(() => chance.pick(CARDS));
      const after = (...actions) => {
        const own = { hand: [...hand, ...actions], cards: cards + 2 };
        own.untold = chance.shuffled(own.hand).slice(0, cards);
        const start = {
          ...state,
          bugChance: chance.below(1000),
          mastermind: chance.pick(['au1', chance.pick(hideouts), chance.pick(hideouts)]),
          covert: board.continents.map(({ id }) =>
            chance.pick(atlas.zonesIn(id).filter((zone) => zone !== 'na7')),
          ),
          seats: state.seats.map((seat, index) => ({
            ...seat,
            zone: ['au1', 'eu3', 'sa5', 'as2'][index],
            ...(index === 0 && own),
          })),
        };
        return actions.reduce((now, action) => game.apply(now, action).state, start);
      };
      const searched = after('search', 'point');
      const [myCards, myClues] = game.confidences(game.view(searched, 'blackfire'));
      return {
        search: game.prompt(searched).secrets,
        bug: game.prompt(after('bug', 'search')).secrets,
        myCards: myCards.secrets,
        myClues: myClues.secrets,
      };
    });
  });

  it('sound as long in Specter Ops', async () => {
    const { options } = (await Table.on({ games: [specterOps({ quarry: 'human' })] })).view.table;
    const [game, grid] = [loadHunt(options, 'test'), Grid.of(options.map)];
    await expectSameLengths('specter-ops', options.map, (chance) => {
      const sheet = {
        ...game.opening.state.sheet,
        agent: chance.pick(IDENTITIES),
        square: chance.pick(grid.squares.filter((square) => grid.isOpen(square))),
        fatigued: chance.pick([true, false]),
        using: chance.pick(['smoke', 'boost']),
        drawn: chance.below(2) ? chance.pick(SUPPLY_DECK) : undefined,
        charges: GEAR.flatMap((gear) => range(chance.below(4)).map(() => gear)),
      };
      const at = (phase) => ({ ...game.opening.state, sheet, phase });
      const asked = (phase) => {
        const { ask, choices } = game.prompt(at(phase));
        return [...ask, chance.pick(choices).label];
      };
      return {
        identity: asked('identity'),
        gear: asked('gear'),
        move: asked('sneak'),
        report: game.prompt(at('report')).secrets,
        sheet: game.confidences(game.view(at('report'), 'agent'))[0].secrets,
      };
    });
  });
});

it.each([
  ['en', '2-of-those'],
  ['es', '2-copias'],
])(
  'a hand sounds as long whatever it holds, in %s with a slow recording of %s',
  async (code, name) => {
    const [pack, language] = [scratch(), LANGUAGES.find((each) => each.code === code)];
    const [wav, twentySeconds] = [new wavefile.WaveFile(), { length: 20 * 8000 }];
    wav.fromScratch(
      1,
      8000,
      '32f',
      Float32Array.from(twentySeconds, (_, at) => Math.sin(at) / 5),
    );
    writeFileSync(join(pack, `${name}.wav`), wav.toBuffer());
    const voice = new Voice(new OfflineAudioContext(1, 1, 16_000), clipSources(pack));
    const lengths = new Set();
    for (const hand of [
      ['open', 'search'],
      ['bug', 'bug'],
    ]) {
      let total = 0;
      for (const line of handLines('blackfire', hand, WORLD.codes)) {
        const worded = wordLine(line, language, 'trackdown', WORLD);
        total += (await compose(voice, { ...worded, secret: true })).seconds;
      }
      lengths.add(total.toFixed(4));
    }
    expect([...lengths]).toHaveLength(1);
  },
);
