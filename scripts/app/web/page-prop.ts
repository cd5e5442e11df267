import { at } from '../../../firmware/cartridge/lists.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { workerClock } from '../../../hal/browser/clock.js';
import type { Entropy } from '../../../hal/ports/entropy.js';
import type { Storage } from '../../../hal/ports/storage.js';
import type { ClipSource } from '../../../hal/shared/clips.js';
import { WebSerialSocket } from '../../../hal/web-serial/socket.js';
import type { PropRequest } from '../../../sim/web/app.js';
import { loadStyles } from '../../../sim/web/dom.js';
import { recallHandset } from '../../../sim/web/prop/memory.js';
import { Prop, type PropEdition } from '../../../sim/web/prop/prop.js';
import { Stage } from '../../../sim/web/prop/stage.js';
import type { WebGame } from '../../../sim/web/web-game.js';
import { LANGUAGES } from '../../../voice-assets/languages.js';
import { browserSoundDesk } from './page-sound.js';

/** What the rest of the page has opened already. */
export interface PageParts {
  readonly storage: Storage;
  readonly entropy: Entropy;
  readonly clips: ClipSource;
  readonly games: readonly WebGame[];
}

const clock = workerClock();

async function newProp(
  { storage, entropy, clips, games }: PageParts,
  editions: PropEdition[],
): Promise<Prop> {
  const memory = await recallHandset(storage);
  return new Prop({
    port: new WebSerialSocket(navigator.serial, memory.kind),
    desk: browserSoundDesk(clips, clock),
    ...{ clock, storage, memory, games },
    editions: [at(editions, 0), ...editions.slice(1)],
    makePhone(ports, { game, languages, start }) {
      const others = games.flatMap(({ id, plain }) => (id === game.id ? [] : plain));
      const hal = { ...ports, storage, entropy, calendar: Date.now };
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
    loadStyles('table-screen.css', 'prop.css'),
  ]);
  const prop = request.prop ?? (await newProp(page, editions));
  const close = (): void => void prop.close();
  left.throwIfAborted();
  left.addEventListener('abort', close);
  const stage = new Stage(language, prop.wordsIn(language), left);
  show(stage.node);
  await prop.prepare(stage, request.again);
  left.throwIfAborted();
  left.removeEventListener('abort', close);
  return prop;
}
