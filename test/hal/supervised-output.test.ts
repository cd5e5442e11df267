import { EventEmitter } from 'node:events';
import { describe, expect, it } from 'vitest';
import { byChannel, persistent } from '../../hal/shared/speakers.js';
import { SupervisedOutput } from '../../hal/sound-card/supervised-output.js';
import { VirtualClock } from '../../hal/virtual/clock.js';
import { instantSpeaker } from '../../hal/virtual/speaker.js';
import { speakerContract, utterance } from './contract.js';

const STREAMING = { is: 'streaming', outputs: [], passedOver: [] };

/** The supervisor, with sound processes that do only what the test makes them. */
function supervised() {
  const [clock, children, news, events] = [new VirtualClock(), [], [], []];
  function start() {
    const child = Object.assign(new EventEmitter(), {
      orders: [],
      send: (order) => child.orders.push(order),
      kill: (signal) => void (child.signal = signal),
    });
    children.push(child);
    return child;
  }
  const onNews = (text) => news.push(text);
  const output = new SupervisedOutput({ channel: 'loud', names: {}, clock, start, onNews });
  output.watch(() => events.push(output.isUp ? 'up' : 'down'));
  const report = (message) => children.at(-1).emit('message', message);
  const die = () => children.at(-1).emit('exit');
  report(STREAMING);
  return { clock, children, news, events, output, report, die };
}

describe('a supervised output', () => {
  it('fails the line that a death cuts short, then reopens at the same volume', async () => {
    const { clock, children, news, events, output, report, die } = supervised();
    output.setVolume({ loud: 2, ear: 1 });
    output.say(utterance('Jet?'), (outcome) => events.push(outcome));
    die();
    output.say(utterance('Car?'), (outcome) => events.push(outcome));
    await clock.advance(0);
    report(STREAMING);
    expect(events).toEqual(['up', 'failed', 'down', 'failed', 'up']);
    expect(children[1].orders.at(-1)).toEqual({ do: 'set-volume', volume: { loud: 2, ear: 1 } });
    expect(news).toEqual(['The sound stopped. Opening it again.', 'The sound is working again.']);
  });

  it('ends a process that has frozen, and not one that is only idle', async () => {
    const { clock, children, report } = supervised();
    for (let beat = 0; beat < 20; beat++)
      await clock.advance(500).then(() => report({ is: 'alive' }));
    expect(children).toHaveLength(1);
    await clock.advance(2000);
    expect(children.map(({ signal }) => signal)).toEqual(['SIGKILL', undefined]);
  });

  it('does not take the end of a cancelled line for the end of the next', () => {
    const { children, events, output, report } = supervised();
    output.say(utterance('Jet?'), (outcome) => events.push(outcome))();
    output.say(utterance('Car?'), (outcome) => events.push(outcome));
    const [first] = children[0].orders.filter((order) => order.do === 'say');
    report({ is: 'finished', id: first.id, outcome: 'done' });
    expect(events).toEqual(['up', 'cancelled']);
  });

  it('asks for a longer buffer on a computer that keeps stalling', async () => {
    const { clock, children, report, die } = supervised();
    for (let stall = 0; stall < 9; stall++) {
      die();
      await clock.advance(100);
      report(STREAMING);
    }
    expect(children.map(({ orders }) => orders[0].bufferS * 1000)).toEqual([
      40, 40, 40, 80, 80, 80, 160, 160, 160, 160,
    ]);
  });

  it('does not spin on a process that dies as it starts, and says so once', async () => {
    const { clock, children, news, die } = supervised();
    for (let ms = 0; ms < 20_000; ms += 50) await clock.advance(50).then(die);
    expect(children.length).toBeLessThan(15);
    expect(news).toEqual([
      expect.stringContaining('stopped'),
      expect.stringContaining('as soon as'),
    ]);
  });
});

describe('beside a screen', () => {
  function screened() {
    const rig = supervised();
    const { output, clock, events } = rig;
    const outputs = { isUp: () => output.isUp, watch: (listener) => output.watch(listener) };
    const speaker = persistent(output, outputs, clock, 2000);
    return { ...rig, say: () => speaker.say(utterance('Jet?'), (outcome) => events.push(outcome)) };
  }

  it('a line that a stall cut short is said again', async () => {
    const { clock, children, events, report, die, say } = screened();
    say();
    die();
    await clock.advance(800);
    report(STREAMING);
    report({ is: 'finished', id: children[1].orders.at(-1).id, outcome: 'done' });
    await clock.advance(1400);
    expect(events).toEqual(['up', 'down', 'up', 'done']);
  });

  it('only that line waits for a card that has gone', async () => {
    const { clock, events, die, say } = screened();
    say();
    die();
    await clock.advance(2000);
    say();
    expect(events).toEqual(['up', 'down', 'failed', 'failed']);
  });
});

it('keeps the lines and the clicks of each channel to its own speaker', () => {
  const got = [];
  const named = (name) =>
    instantSpeaker(
      ({ text }) => got.push(`${name} ${text}`),
      (button) => got.push(`${name} ${button}`),
    );
  const speaker = byChannel({ loud: named('table'), ear: named('earpiece') });
  for (const channel of ['loud', 'ear']) {
    speaker.say(utterance(channel, { channel }), () => {});
    speaker.click('x', channel);
  }
  expect(got).toEqual(['table loud', 'table x', 'earpiece ear', 'earpiece x']);
});

speakerContract('two speakers as one', () =>
  byChannel({ loud: instantSpeaker(), ear: instantSpeaker() }),
);
