import { OfflineAudioContext } from 'node-web-audio-api';
import type { Cartridge } from '../../../firmware/cartridge/cartridge.js';
import { Phone } from '../../../firmware/phone/phone.js';
import type { SpokenLanguage } from '../../../firmware/phone/speech/language.js';
import type { Utterance } from '../../../hal/ports/speaker.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import { instantSpeaker } from '../../../hal/virtual/speaker.js';
import { RECORDING_RATE } from '../../../hal/web-audio/recorder.js';
import { compose } from '../../../hal/web-audio/score.js';
import { Voice } from '../../../hal/web-audio/voice.js';
import { Handset } from '../../../sim/handset/handset.js';
import { parseLine } from '../../../sim/headless/script.js';
import type { Listening } from '../../../sim/statistics/figure.js';
import { english } from '../../../voice-assets/en/index.js';
import { clipSources } from '../../app/voice/clips.js';

/** A table that hears every line to its end, and times the recordings. */
export class Listener implements Listening {
  readonly #voice = new Voice(
    new OfflineAudioContext(1, 1, RECORDING_RATE),
    clipSources(undefined),
  );
  readonly #said: Utterance[] = [];
  readonly #handset: Handset;

  constructor(game: Cartridge, seed: string, language: SpokenLanguage = english) {
    const speaker = instantSpeaker((utterance) => this.#said.push(utterance));
    const hal = { speaker, entropy: seededEntropy(seed) };
    this.#handset = new Handset(
      (ports) => new Phone({ hal: { ...ports, ...hal }, games: [game], languages: [language] }),
    );
  }

  tableView(): unknown {
    return this.#handset.phone.view('room').latest;
  }

  async do(words: string): Promise<number> {
    await this.#handset.phone.powerOn();
    for (const step of parseLine(words)) await this.#handset.perform(step);
    let seconds = 0;
    for (const utterance of this.#said.splice(0))
      seconds += (await compose(this.#voice, utterance))?.seconds ?? 0;
    return seconds;
  }
}
