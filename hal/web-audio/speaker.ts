import type { Button } from '../ports/buttons.js';
import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import {
  type Channel,
  DEFAULT_VOLUME,
  type Outcome,
  type Phrase,
  type Speaker,
  type Utterance,
  type Volume,
} from '../ports/speaker.js';
import { oneAtATime } from '../shared/speakers.js';
import type { SayAloud } from '../shared/clips.js';
import { gainOf, perform } from './mixer.js';
import { chosenReading, wordsOf } from './reading.js';
import { compose, composeChosen, recordingsOf, soundNotes } from './score.js';
import type { Voice } from './voice.js';

export interface SpeakerParts {
  readonly context: BaseAudioContext;
  readonly voice: Voice;
  readonly clock: Clock;
  readonly sayAloud?: SayAloud;
}

/** A line being spoken. */
interface Job {
  readonly fail: () => void;
  stopped: boolean;
  stop: Cancel;
}

/** How long a stalled stream gets to catch up. */
const GRACE_MS = 1500;
/** A line that takes longer than this to get ready has failed. */
const PATIENCE_MS = 15_000;

/** Speaks through one open Web Audio context, in Node or in a browser. */
export class WebAudioSpeaker implements Speaker {
  readonly #parts: SpeakerParts;
  #volume: Volume = DEFAULT_VOLUME;

  constructor(parts: SpeakerParts) {
    this.#parts = parts;
  }

  readonly say: Speaker['say'] = oneAtATime((utterance, finished) => {
    const job: Job = { fail: () => finished('failed'), stopped: false, stop: () => {} };
    this.#speak(job, utterance).then(finished, job.fail);
    return () => {
      job.stopped = true;
      job.stop();
    };
  });

  click(button: Button, channel: Channel): void {
    const { context, voice } = this.#parts;
    perform(context, soundNotes(voice, button), gainOf(channel, this.#volume));
  }

  setVolume(volume: Volume): void {
    this.#volume = volume;
  }

  /** Plays the line in runs, broken where a phrase goes to the outside voice instead. */
  async #speak(job: Job, given: Utterance): Promise<Outcome> {
    const { voice, sayAloud } = this.#parts;
    if (!sayAloud || given.channel !== 'loud') return this.#play(job, given, compose);
    let utterance = await chosenReading(voice, given);
    let run: Phrase[] = [];
    for (const phrase of utterance.phrases) {
      if (!(await recordingsOf(voice, utterance.language, phrase))) {
        await this.#play(job, { ...utterance, phrases: run }, composeChosen);
        [run, utterance] = [[], { ...utterance, sound: undefined }];
        if (job.stopped) return 'cancelled';
        const cut = new AbortController();
        job.stop = () => cut.abort();
        const how = {
          language: utterance.language,
          level: gainOf('loud', this.#volume),
          signal: cut.signal,
        };
        if (await sayAloud(wordsOf(phrase), how)) continue;
      }
      run.push(phrase);
    }
    return this.#play(job, { ...utterance, phrases: run }, composeChosen);
  }

  async #play(job: Job, utterance: Utterance, layOut: typeof compose): Promise<Outcome> {
    const { context, voice, clock } = this.#parts;
    if (job.stopped) return 'cancelled';
    job.stop = clock.after(PATIENCE_MS, job.fail);
    const score = await layOut(voice, utterance);
    job.stop();
    if (!score || job.stopped) return 'failed';
    if (score.notes.length === 0) return 'done';
    return new Promise((resolve) => {
      const due = context.currentTime + score.seconds;
      const cut = perform(context, score.notes, gainOf(utterance.channel, this.#volume));
      // The stream's own clock says whether the line was played: `ended` may never come.
      const check = (waited: number): void => {
        const left = (due - context.currentTime) * 1000;
        if (left < 30 || waited >= GRACE_MS) return resolve(left < 30 ? 'done' : 'failed');
        stopTimer = clock.after(30, () => check(waited + 30));
      };
      let stopTimer = clock.after(score.seconds * 1000, () => check(0));
      job.stop = () => {
        stopTimer();
        cut();
      };
    });
  }
}
