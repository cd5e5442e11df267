import assert from 'node:assert/strict';
import { Chance, stream } from '../../firmware/cartridge/chance.js';
import { phraseText } from '../../firmware/cartridge/wording.js';
import { Match } from '../../firmware/phone/log/match.js';
import { Saves } from '../../firmware/phone/log/saves.js';
import { folderStorage } from '../../hal/node/folder-storage.js';
import { clipName } from '../../hal/shared/clips.js';
import { readClipList } from '../../scripts/app/voice/studio/clip-list.js';
import { packFile } from '../../scripts/app/voice/clips.js';
import { LANGUAGES } from '../../voice-assets/languages.js';
import { ModelDisk } from '../support/model-disk.js';
import { MENU, Table } from '../support/table.js';
import { CARTRIDGES, GAMES } from './games.js';

const RECORDED = new Map(
  LANGUAGES.map((language) => [
    language.code,
    Object.assign(
      {},
      ...['clips.json', 'clips-villain.json'].map(
        (list) => readClipList(packFile(language.code, list)).clips,
      ),
    ),
  ]),
);
const MASHES = [
  'x',
  'o',
  'enter',
  'x+o',
  'lift',
  'dock',
  MENU,
  'menu undo',
  'down x',
  'down o',
  'down enter',
  'wait 700',
  'wait 21000',
];

/** One evening under one seed. Throws at the first broken promise, and returns what happened. */
export async function soak(seed, steps) {
  const chance = new Chance(stream(seed, 'soak'));
  const games = chance.shuffled(CARTRIDGES);
  const played = new Set();
  const rarely = (odds) => chance.below(odds) === 0;
  const count = { wins: 0, cuts: 0, secrets: 0, diskErrors: 0, resumes: 0 };
  let [disk, table, diskIsBad, cutDisk, confirmed] = [new ModelDisk()];
  const broken = [];

  function listen(line) {
    const { switches } = table.handset;
    if (line.secret && (line.channel !== 'ear' || switches.dock.isDocked()))
      broken.push(`the secret ${line.line} was not kept`);
    if (line.channel === 'loud' && !table.view.docked)
      broken.push(`${line.line} was loud in an ear`);
    for (const text of line.phrases.flatMap((phrase) => phrase.pieces ?? phraseText(phrase)))
      if (!RECORDED.get(line.language)[clipName(text)]) broken.push(`no recording of "${text}"`);
    count.secrets += line.secret;
    count.wins += line.line === 'ask-play-again';
  }

  async function powerOn() {
    const own = disk;
    own.onOperation = (kind) => {
      if (!cutDisk && rarely(900)) cutDisk = { disk: own.afterPowerCut(chance), confirmed };
      if (!diskIsBad || kind === 'read' || kind === 'list' || !rarely(3)) return;
      count.diskErrors++;
      confirmed = undefined;
      throw new Error('EIO');
    };
    const hal = ({ clock }) => ({
      storage: folderStorage('data', own),
      speaker: {
        click() {},
        say(line, finished) {
          listen(line);
          return clock.after(chance.below(300), () => finished(rarely(30) ? 'failed' : 'done'));
        },
      },
    });
    table = new Table({ games, seed: `${seed} ${count.cuts}`, hal });
    await table.phone.powerOn();
  }

  function sensibly(match) {
    const { waiting, inMenu, game } = table.view;
    const calm = 'up x up o up enter wait 30';
    if (inMenu) return rarely(3) ? `${calm} x enter` : `${calm} ${MENU}`;
    if (waiting.kind === 'secret')
      return `${calm} lift enter wait 3000${game === 'trackdown' ? ' dock' : ''}`;
    if (waiting.kind !== 'code')
      return `${calm} ${waiting.kind === 'list' ? chance.pick(['x', 'enter']) : chance.pick(['o', 'o', 'x'])}`;
    const code =
      rarely(4) || !match || !GAMES[game].code
        ? chance.pick(waiting.choices).code
        : GAMES[game].code(match);
    return `${calm} ${waiting.typed ? 'enter ' : ''}${code} enter`;
  }

  await powerOn();
  for (let step = 0; step < steps; step++) {
    const log = table.phone.log();
    const [match, accepted] = log && table.view.table ? Match.restore(log, games) : [];
    if (match) {
      assert.equal(accepted, log.entries.length, 'the log holds a refused action');
      assert.deepEqual(
        table.view.table,
        match.view(table.view.holder),
        'the log does not lead to the game on the table',
      );
      GAMES[log.header.game].check(match);
      played.add(log.header.game);
    }
    if (rarely(diskIsBad ? 10 : 200)) diskIsBad = !diskIsBad;
    const errorsBefore = count.diskErrors;
    const entriesBefore = log?.entries.length;
    if (rarely(15)) {
      for (let rattle = 0; rattle < 6; rattle++) {
        table.handset.switches.setDocked(rarely(2));
        await table.do(`wait ${chance.below(150)}`);
      }
    } else await table.do(rarely(6) ? chance.pick(MASHES) : sensibly(match));
    const now = table.phone.log();
    if (now !== log) confirmed = undefined;
    else if (now && errorsBefore === count.diskErrors && now.entries.length > entriesBefore)
      confirmed = { seed: now.header.seed, entries: now.entries.length };
    const { holder, captions } = table.view;
    assert.ok(
      !table.handset.switches.dock.isDocked() ||
        (!holder && !captions.some(({ secret }) => secret)),
      'a secret is in view on the dock',
    );
    assert.ok(table.view.waiting, 'the phone is waiting for nothing');
    assert.deepEqual(broken, []);

    if (!cutDisk) continue;
    const promised = cutDisk.confirmed;
    [disk, cutDisk, confirmed, diskIsBad] = [cutDisk.disk, undefined, undefined, false];
    count.cuts++;
    if (promised) {
      const logs = (await new Saves(folderStorage('data', disk), games).list()).flatMap(
        ({ log }) => log ?? [],
      );
      assert.ok(
        logs.some(
          ({ header, entries }) =>
            header.seed === promised.seed && entries.length >= promised.entries,
        ),
        'a confirmed action was lost',
      );
      count.resumes++;
    }
    await powerOn();
  }
  return { ...count, played: [...played] };
}
