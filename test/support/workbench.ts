import { onTestFinished } from 'vitest';
import { Audience } from '../../firmware/phone/audience.js';
import { Phone } from '../../firmware/phone/phone.js';
import { JohnnyFiveBackend } from '../../hal/johnny-five/board.js';
import { DEFAULT_WIRING } from '../../hal/shared/wiring.js';
import { VirtualClock } from '../../hal/virtual/clock.js';
import { seededEntropy } from '../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../hal/virtual/speaker.js';
import { openPlugins } from '../../scripts/app/device/plugins.js';
import { parseLine } from '../../sim/headless/script.js';
import { Chip } from '../../sim/prop/arduino/chip.js';
import { edgesFor } from '../../sim/prop/arduino/fingers.js';
import { loadSketch } from '../../sim/prop/arduino/sketch.js';
import { UsbSocket } from '../../sim/prop/arduino/socket.js';
import { english } from '../../voice-assets/en/index.js';
import { timedSpeaker } from './table.js';

export const sketch = (name) => loadSketch('.cache/spy-phone', name);

/**
 * Real StandardFirmata on the emulated chip, stepped a millisecond at a time together with a
 * virtual clock, so that a busy test machine cannot change the result.
 */
export class Workbench {
  clock = new VirtualClock();
  said = [];
  clicks = [];
  news = [];
  faults = [];
  /** While above zero, the host reads nothing and runs no timer, as if its event loop were stalled. */
  stalledMs = 0;
  /** The share of each millisecond that the chip gets. */
  pace = 1;
  #backlog = [];
  #hasSpoken = false;

  static async open(name, bootloader) {
    const bench = new Workbench();
    bench.chip = new Chip(await sketch(name), bootloader);
    bench.usb = new UsbSocket((bytes) => bench.chip.receive(bytes));
    bench.chip.drive(DEFAULT_WIRING.pins.dock, 'low');
    return bench;
  }

  async run(ms) {
    for (let left = ms; left > 0; left--) {
      // Until it first speaks, a sketch only blinks and waits.
      const sent = this.chip.run(this.pace, this.#hasSpoken ? 8 : 64);
      this.#hasSpoken ||= sent.length > 0;
      this.#backlog.push(sent);
      if (this.stalledMs-- > 0) continue;
      const arrived = this.#backlog.splice(0);
      await this.clock.advance(arrived.length);
      for (const bytes of arrived) this.usb.fromChip(bytes);
      await new Promise(setImmediate);
    }
  }

  async until(condition, most = 20_000) {
    for (let ms = 0; !condition(); ms++) {
      if (ms > most) throw new Error(`Gave up waiting for ${condition}`);
      await this.run(1);
    }
  }

  async finish(promise, most = 100_000) {
    let done = false;
    const watched = promise.finally(() => (done = true));
    await this.until(() => done, most);
    return watched;
  }

  async connect({ wiring = DEFAULT_WIRING, ports = this.usb, port } = {}) {
    this.backend = new JohnnyFiveBackend({
      ports,
      port,
      wiring,
      clock: this.clock,
      onNews: (news) => this.news.push(news),
    });
    onTestFinished(() => this.backend.close());
    await this.finish(this.backend.firstTry);
    return this.backend;
  }

  async powerOn(games, { seed = 'test', speechMs = 0, hal = {}, plugins, ...options } = {}) {
    const { buttons, dock, light, link } = this.backend ?? (await this.connect(options));
    const record = (utterance) => this.said.push(utterance);
    const speaker = speechMs
      ? timedSpeaker(this.clock, speechMs, record)
      : instantSpeaker(record, (button) => this.clicks.push(button));
    const all = {
      buttons,
      dock,
      light,
      link,
      speaker,
      clock: this.clock,
      entropy: seededEntropy(seed),
      ...hal,
    };
    this.phone = new Phone({ hal: all, games, languages: [english] });
    if (plugins) {
      const { clock, phone, backend } = this;
      const inputs = { link, connection: () => backend.connection };
      const onFault = (news) => this.faults.push(news);
      const host = {
        audience: new Audience(phone),
        inputs,
        wiring: DEFAULT_WIRING,
        clock,
        onFault,
      };
      this.plugins = await openPlugins(plugins, host);
      onTestFinished(this.plugins.stop);
    }
    await this.phone.powerOn();
    return this;
  }

  async drive(edges) {
    for (const { after, pin, drive } of edges) {
      await this.run(after);
      this.chip.drive(pin, drive);
    }
  }

  /** Performs headless words on the pins, and returns what was said meanwhile. */
  async do(line) {
    const from = this.said.length;
    await this.drive(parseLine(line).flatMap(edgesFor));
    return this.said.slice(from);
  }
}
