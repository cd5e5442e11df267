import type { NonEmpty } from '../../../firmware/cartridge/lists.js';
import type { Phone } from '../../../firmware/phone/phone.js';
import { FirmataBackend } from '../../../hal/firmata/backend.js';
import { CHOSEN_PORT, type ChosenPort } from '../../../hal/firmata/cable.js';
import type { Connection } from '../../../hal/firmata/handshake.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Storage } from '../../../hal/ports/storage.js';
import { DEFAULT_WIRING, type Wiring } from '../../../hal/shared/wiring.js';
import { readAlong } from '../../handset/read-along.js';
import { button, element } from '../dom.js';
import type { PhoneOrder, PlayScreen, WiredParts } from '../play/play-screen.js';
import type { TableEdition } from '../table-screen/table-screen.js';
import type { WebGame } from '../web-game.js';
import type { PageLanguage } from '../words.js';
import { BoardMeeting } from './meet-board.js';
import { type HandsetMemory, rememberHandset } from './memory.js';
import type { PropSound, SoundDesk } from './sound.js';
import type { Stage, StageName } from './stage.js';
import { type TableActions, propTable } from './table.js';
import { WiringStep } from './wiring-step.js';
import type { PropWords } from './words.js';

export interface PropEdition extends TableEdition {
  readonly prop: PropWords;
}

export interface PropParts {
  readonly port: ChosenPort;
  readonly clock: Clock;
  readonly desk: SoundDesk;
  /** For what is remembered of this handset. */
  readonly storage: Storage;
  readonly memory: HandsetMemory;
  readonly games: readonly WebGame[];
  readonly editions: NonEmpty<PropEdition>;
  readonly onClose?: () => void;
  makePhone(ports: Omit<Hal, 'entropy'>, order: PhoneOrder): Phone;
}

export interface PropGame extends TableActions {
  readonly order: PhoneOrder;
  /** Secrets go on the screen, even if there is an earpiece. */
  readonly withCovers: boolean;
  /** The page's own way to play, with the handset's parts added. */
  readonly byTouch: (wired: WiredParts) => PlayScreen;
}

/** A handset on a cable. It stays connected from one game to the next. */
export class Prop {
  readonly #parts: PropParts;
  #inputs: FirmataBackend | undefined;
  #sound: PropSound | undefined;

  constructor(parts: PropParts) {
    this.#parts = parts;
  }

  /** Asks for whatever is not known yet, and for `again` even if it is. */
  async prepare(stage: Stage, again?: StageName): Promise<void> {
    const { port, clock, desk, storage, memory } = this.#parts;
    const keep = (found: Partial<HandsetMemory>): void =>
      rememberHandset(storage, Object.assign(memory, found));
    await this.#hangUp();
    let isTestDue = again === 'wiring' || !memory.wiring;
    const tested = (wiring: Wiring): void => {
      isTestDue = false;
      keep({ wiring });
    };
    let met: Connection;
    do {
      met = await new BoardMeeting(stage, port, clock).run();
      keep({ kind: port.kind });
    } while (isTestDue && !(await new WiringStep(stage, met, clock, memory.wiring).run(tested)));
    const wiring = memory.wiring ?? DEFAULT_WIRING;
    const inputs = new FirmataBackend({ ports: port, port: CHOSEN_PORT, met, wiring, clock });
    this.#inputs = inputs;
    await inputs.firstTry;
    if (again === 'sound' || !memory.sound)
      keep({ sound: (await desk.choose(stage, inputs)) ?? memory.sound });
    this.#sound = desk.open(memory.sound, stage);
    await this.#sound.firstTry;
  }

  /** For the first screen. */
  card(
    language: PageLanguage,
    hasSound: boolean,
    actions: { check(stage: StageName): void; disconnect(): void },
  ): HTMLElement {
    const words = this.wordsIn(language);
    return element(
      'section',
      { class: 'connected' },
      element('p', { class: 'news' }, words.connected),
      element(
        'div',
        { class: 'answers' },
        button(words.testWiring, () => actions.check('wiring')),
        hasSound && button(words.testSound, () => actions.check('sound')),
        button(words.disconnect, () => actions.disconnect()),
      ),
    );
  }

  /** Nothing, unless it has been prepared. */
  play(game: PropGame): PlayScreen | undefined {
    const [inputs, sound] = [this.#inputs, this.#sound];
    if (!inputs || !sound) return undefined;
    const { clock, games, editions } = this.#parts;
    const { buttons, dock, light, link } = inputs;
    const words = this.wordsIn(game.order.languages[0]);
    const speaker = readAlong(() => sound.speaker, clock);
    // A board with no serial number has to be chosen again after a replug.
    const choose = button(words.board.choose, () => this.#parts.port.choose('boards'));
    const lost = element('div', { class: 'alert' }, element('p', {}, words.lost), choose);
    lost.hidden = link.isUp();
    const stopWatching = link.watch((isUp) => (lost.hidden = isUp));
    let screen: PlayScreen;
    if (game.withCovers || !sound.hasEarpiece)
      screen = game.byTouch({
        ...{ buttons, link, clock, light, speaker },
        notice: element('div', {}, lost, sound.notice()),
      });
    else {
      const ports = { buttons, dock, light, link, clock, speaker: sound.speaker };
      const phone = this.#parts.makePhone({ ...ports, outputs: sound.outputs }, game.order);
      const notices = [lost, sound.notice(game.useCovers)];
      screen = propTable({ ...game, phone, games, editions, notices, words });
    }
    return { ...screen, stop: () => screen.stop().finally(stopWatching) };
  }

  async close(): Promise<void> {
    await this.#hangUp();
    this.#parts.onClose?.();
  }

  async #hangUp(): Promise<void> {
    this.#sound?.close();
    this.#inputs?.close();
    [this.#sound, this.#inputs] = [undefined, undefined];
    await this.#parts.port.close();
  }

  wordsIn({ code }: PageLanguage): PropWords {
    const { editions } = this.#parts;
    return (editions.find(({ language }) => language.code === code) ?? editions[0]).prop;
  }
}
