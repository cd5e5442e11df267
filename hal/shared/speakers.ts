import type { Cancel } from '../ports/cancel.js';
import type { Clock } from '../ports/clock.js';
import type { Outputs } from '../ports/outputs.js';
import type { Channel, Outcome, Speaker, Utterance } from '../ports/speaker.js';

/** Starts a line now. Whatever it does once it has been stopped is ignored. */
export type Start = (utterance: Utterance, finished: (outcome: Outcome) => void) => Cancel;

interface Job {
  readonly utterance: Utterance;
  readonly finished: (outcome: Outcome) => void;
  stop?: Cancel;
}

/** Keeps the speaker's contract, of order and of one report for each line, round a plain way to play one. */
export function oneAtATime(start: Start): Speaker['say'] {
  const jobs: Job[] = [];

  function beginNext(): void {
    const [job] = jobs;
    if (!job || job.stop) return;
    job.stop = () => {};
    job.stop = start(job.utterance, (outcome) => finish(job, outcome));
  }

  function finish(job: Job, outcome: Outcome): void {
    if (!jobs.includes(job)) return;
    jobs.splice(jobs.indexOf(job), 1);
    job.stop?.();
    job.finished(outcome);
    beginNext();
  }

  return (utterance, finished) => {
    const job = { utterance, finished };
    jobs.push(job);
    beginNext();
    return () => finish(job, 'cancelled');
  };
}

/** Sends each channel to its own speaker. Clicks go too, because they would spell out a secret code. */
export function byChannel(speakers: Readonly<Record<Channel, Speaker>>): Speaker {
  return {
    say: oneAtATime((utterance, finished) => speakers[utterance.channel].say(utterance, finished)),
    click: (button, channel) => speakers[channel].click(button, channel),
    setVolume(volume) {
      for (const speaker of new Set(Object.values(speakers))) speaker.setVolume?.(volume);
    },
  };
}

/**
 * For a body that plays on with captions when its sound is lost. A line that the loss cuts short is said again
 * if the sound is back within `ms`.
 */
export function persistent(speaker: Speaker, outputs: Outputs, clock: Clock, ms: number): Speaker {
  return {
    say: oneAtATime((utterance, finished) => {
      const isUp = (): boolean => outputs.isUp(utterance.channel);
      let stops: (() => void)[] = [];
      const stop = (): void => stops.splice(0).forEach((each) => each());
      function speak(): void {
        stop();
        const wasUp = isUp();
        const cancel = speaker.say(utterance, (outcome) => {
          if (outcome !== 'failed' || !wasUp || isUp()) return finished(outcome);
          stops = [
            outputs.watch(() => isUp() && speak()),
            clock.after(ms, () => finished('failed')),
          ];
        });
        stops.push(cancel);
      }
      speak();
      return stop;
    }),
    click: (button, channel) => speaker.click(button, channel),
    setVolume: (volume) => speaker.setVolume?.(volume),
  };
}
