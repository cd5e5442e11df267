import { at } from '../../../firmware/cartridge/lists.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { workerClock } from '../../../hal/browser/clock.js';
import type { Entropy } from '../../../hal/ports/entropy.js';
import type { Storage } from '../../../hal/ports/storage.js';
import type { ClipSource } from '../../../hal/shared/clips.js';
import { today } from '../../../hal/system/today.js';
import { WebSerialSocket } from '../../../hal/web-serial/socket.js';
import type { PropRequest } from '../../../sim/web/app.js';
import { loadStyles } from '../../../sim/web/dom.js';
import { memoryStorage } from '../../../hal/virtual/storage.js';
import { EmulatedBoard } from '../../../sim/web/prop/emulated-board.js';
import { showEmulatedPanel } from '../../../sim/web/prop/emulated-panel.js';
import type { EmulatedWords } from '../../../sim/web/prop/words.js';
import { recallHandset } from '../../../sim/web/prop/memory.js';
import { Prop, type PropEdition, type PropParts } from '../../../sim/web/prop/prop.js';
import { Stage } from '../../../sim/web/prop/stage.js';
import type { WebGame } from '../../../sim/web/web-game.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { browserSoundDesk } from './page-sound.js';

/** What the rest of the page has opened already. */
export interface PageParts {
  readonly storage: Storage;
  readonly entropy: Entropy;
  readonly clips: ClipSource;
  readonly isMuted: () => boolean;
  readonly games: readonly WebGame[];
}

type BoardParts = Pick<PropParts, 'port' | 'storage' | 'memory' | 'onClose'>;

const clock = workerClock();

async function realBoard(storage: Storage): Promise<BoardParts> {
  const memory = await recallHandset(storage);
  return { storage, memory, port: new WebSerialSocket(navigator.serial, memory.kind) };
}

/** What is found out about it must not pass for the maker's own board. */
async function emulatedBoard(words: EmulatedWords): Promise<BoardParts> {
  const [port, storage] = [new EmulatedBoard(), memoryStorage()];
  const onClose = showEmulatedPanel(port, words);
  return { storage, memory: await recallHandset(storage), port, onClose };
}

async function newProp(
  { storage, entropy, clips, games, isMuted }: PageParts,
  { board, language }: PropRequest,
  editions: PropEdition[],
): Promise<Prop> {
  const { prop: words } = editions.find((each) => each.language === language) ?? at(editions, 0);
  return new Prop({
    ...(await (board === 'emulated' ? emulatedBoard(words.emulated) : realBoard(storage))),
    desk: browserSoundDesk({ clips, clock, isMuted }),
    ...{ clock, games },
    editions: [at(editions, 0), ...editions.slice(1)],
    makePhone(ports, { game, languages, start }) {
      const others = games.flatMap(({ id, plain }) => (id === game.id ? [] : plain));
      const hal = { ...ports, storage, entropy, calendar: Date.now, today };
      return new Phone({ hal, games: [game, ...others], languages, start });
    },
  });
}

/** Resolves once the handset can play. None of this is fetched until it is asked for. */
export async function connectProp(page: PageParts, request: PropRequest): Promise<Prop> {
  const { language, left, show } = request;
  const [editions] = await Promise.all([
    Promise.all(
      LANGUAGES.map(async (each) => {
        const [words, prop] = await Promise.all([each.tableScreen(), each.prop()]);
        return { language: each, words, prop };
      }),
    ),
    loadStyles('table-screen.css', 'prop.css', 'wiring.css', 'prop-sound.css'),
  ]);
  const prop = request.prop ?? (await newProp(page, request, editions));
  const close = (): void => void prop.close();
  if (left.aborted) close();
  left.throwIfAborted();
  left.addEventListener('abort', close);
  const stage = new Stage(language, prop.wordsIn(language), left);
  show(stage.node);
  await prop.prepare(stage, request.again);
  left.throwIfAborted();
  left.removeEventListener('abort', close);
  return prop;
}
