import { CODES } from '../../firmware/games/trackdown/board/codes.js';
import { trackdown } from '../../firmware/games/trackdown/cartridge.js';
import { Audience } from '../../firmware/phone/audience.js';
import { byCover } from '../../firmware/phone/handover/by-cover.js';
import { byHand } from '../../firmware/phone/handover/by-hand.js';
import { Phone } from '../../firmware/phone/phone.js';
import { seededEntropy } from '../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../hal/virtual/speaker.js';
import { pagePhone } from '../../scripts/app/web/page-phone.js';
import { Handset } from '../../sim/handset/handset.js';
import { parseLine } from '../../sim/headless/script.js';
import { LANGUAGES } from '../../voice-assets/languages.js';

export const TWO = ['blackfire', 'goldhawk'];
export const FOUR = [...TWO, 'silverwing', 'whitewolf'];
export const MENU = 'down enter wait 1500 up enter wait 20';
export const LISTEN = 'lift enter dock';

/** Options that make a table's phone the terminal's, or the page's. */
export const IN_TERMINAL = { handover: byHand({ hasEarpiece: false }) };
export const WITH_EARPIECE = { handover: byHand({ hasEarpiece: true }) };
export const ON_PAGE = { handover: byCover, hal: { dock: undefined } };

/** Nobody hides in North America's south or in Australia 1, so a test can wander there. */
export const FIXED = {
  start: 'na7',
  first: 'blackfire',
  mastermind: 'eu3',
  covert: { na: 'na2', sa: 'sa5', eu: 'eu4', af: 'af6', as: 'as2', au: 'au2' },
};

/** A speaker whose every line lasts `ms` of virtual time, or as long as that function says. */
export function timedSpeaker(clock, ms, onLine, onEnd = () => {}) {
  return {
    click() {},
    say(utterance, finished) {
      onLine(utterance);
      let ended = false;
      const end = (outcome) => {
        if (ended) return;
        ended = true;
        stop();
        onEnd(utterance, outcome);
        finished(outcome);
      };
      const stop = clock.after(typeof ms === 'function' ? ms(utterance) : ms, () => end('done'));
      return () => end('cancelled');
    },
  };
}

/** A whole phone on a table, worked through its switches with headless words. */
export class Table {
  said = [];
  heard = [];
  script = [];
  hidden;

  constructor({
    games,
    seed = 'test',
    speechMs = 0,
    hal = {},
    languages = LANGUAGES,
    page,
    ...rest
  }) {
    const record = (utterance) => this.said.push(utterance);
    const onEnd = (utterance, outcome) => outcome === 'done' && this.heard.push(utterance);
    this.handset = new Handset((ports) => {
      const speaker = speechMs
        ? timedSpeaker(ports.clock, speechMs, record, onEnd)
        : instantSpeaker(record);
      const own = typeof hal === 'function' ? hal(ports) : hal;
      const onHidden = (hidden) => (this.hidden = hidden);
      const all = { ...ports, speaker, entropy: seededEntropy(seed), ...own };
      if (page) return pagePhone(all, { game: games[0], languages });
      return new Phone({ hal: all, games, languages, onHidden, ...rest });
    });
    this.phone = this.handset.phone;
    this.audience = new Audience(this.phone);
  }

  static async on(options) {
    const table = new Table(options);
    await table.phone.powerOn();
    return table;
  }

  /** With the game as it stands, whatever is still being said. */
  get view() {
    const view = this.phone.view('player');
    return { ...view, table: view.latest };
  }

  /** Resolves once the phone has acted on it. */
  send(intent) {
    this.phone.send(intent);
    return this.phone.settled();
  }

  /** Performs headless words, and returns what was said meanwhile. */
  async do(line) {
    const from = this.said.length;
    this.script.push(line);
    for (const step of parseLine(line)) await this.handset.perform(step);
    return this.said.slice(from);
  }

  /** Enters and commits Trackdown actions. */
  act(...actions) {
    return this.do(actions.map((action) => `${CODES[action].toLowerCase()} enter`).join(' '));
  }

  /** A whole Trackdown turn, secret message and all. */
  async turn(first = 'skip', second = 'skip') {
    return [...(await this.act(first, second)), ...(await this.do(LISTEN))];
  }

  /** Opens the menu and takes the item with this wording. */
  async menu(label) {
    await this.do(MENU);
    return this.pick(label);
  }

  async pick(label) {
    const { choices, selected } = this.view.waiting;
    const index = choices.findIndex((choice) => choice.includes(label));
    if (index < 0) throw new Error(`No "${label}" among ${choices.join(' | ')}`);
    await this.do('x'.repeat((index - selected + choices.length) % choices.length));
    return this.do('enter');
  }
}

export function trackdownTable({ scenario = {}, config = {}, ...options } = {}) {
  const games = [trackdown({ agents: TWO, scenario: { ...FIXED, ...scenario }, ...config })];
  return Table.on({ games, ...options });
}

/** The ids of the lines, tips aside. */
export const ids = (said) => said.map(({ line }) => line).filter((id) => !id.startsWith('tip-'));
export const only = (said, ...wanted) => said.filter(({ line }) => wanted.includes(line));
export const argsOf = (said, id) => only(said, id).map(({ args }) => args);
export const brief = (said) => said.map(({ channel, line, args }) => ({ channel, line, args }));
