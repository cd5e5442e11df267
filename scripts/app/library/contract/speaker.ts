import { deepStrictEqual as same } from 'node:assert';
import type { Channel, Speaker, Utterance } from '../../../../hal/ports/speaker.js';
import { type Contract, contractOf, until } from './suite.js';

function saying(text: string, channel: Channel = 'loud'): Utterance {
  return { channel, secret: false, language: 'en', line: 'test', args: {}, text, phrases: [text] };
}

export const speakerContract: Contract<Speaker> = contractOf({
  async 'finishes each line once, in order, with clicks beside them'(speaker) {
    const ends: string[] = [];
    speaker.say(saying('Motorcycle?'), (outcome) => ends.push(`first ${outcome}`));
    speaker.click('x', 'loud');
    const cancel = speaker.say(saying('Jet?', 'ear'), (outcome) => ends.push(`second ${outcome}`));
    await until('both lines to end', () => ends.length === 2);
    cancel();
    same(ends, ['first done', 'second done']);
  },

  async 'has reported a line by the time that it is cancelled, and speaks on afterwards'(speaker) {
    const ends: string[] = [];
    const cancel = speaker.say(saying('Motorcycle?'), (outcome) => ends.push(outcome));
    const expected = ends.length ? 'done' : 'cancelled';
    cancel();
    cancel();
    same([...ends], [expected]);
    speaker.say(saying('Jet?'), (outcome) => ends.push(outcome));
    await until('the next line to end', () => ends.length === 2);
    same(ends, [expected, 'done']);
  },
});
