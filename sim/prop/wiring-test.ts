import { RELEASE_CALM_MS } from '../../firmware/phone/timing.js';
import type { Cancel } from '../../hal/ports/cancel.js';
import type { Clock } from '../../hal/ports/clock.js';
import { type Input, type Pin, type Wiring, inputsOf } from '../../hal/shared/wiring.js';
import { type PinChange, type PinProbe, type TestPins, longestBounce } from './test-pins.js';

export type WiredPart = Input | 'light';

/** Only a soldering iron mends these. */
export type WiringFault = { readonly part: WiredPart; readonly pin: Pin } & (
  | { readonly is: 'no-signal' | 'stuck' | 'jammed' | 'dark' }
  | { readonly is: 'shared-pin'; readonly twin: Input }
);

export type WiringFinding =
  | WiringFault
  | ({ readonly part: WiredPart } & (
      | { readonly is: 'skipped' | 'absent' }
      | { readonly is: 'works' | 'inverted'; readonly pin: Pin }
      | { readonly is: 'moved'; readonly pin: Pin; readonly from: Pin }
      | { readonly is: 'bouncing'; readonly pin: Pin; readonly ms: number }
    ));

const FAULTS: readonly string[] = ['no-signal', 'stuck', 'jammed', 'dark', 'shared-pin'];

export const isFault = (finding: WiringFinding): finding is WiringFault =>
  FAULTS.includes(finding.is);

type Answer = 'yes' | 'no' | 'skip';

/** The person who has the phone, at a terminal or on a page. */
export interface Tester {
  /** Yes also means that the phone is on it now, which is how a reversed switch is told. */
  hasDock(): Promise<Answer>;
  /** Asks for a control to be worked, and waits until `stroke` gives something or the person gives up. */
  work(
    input: Input,
    stroke: () => PinChange[] | undefined,
  ): Promise<PinChange[] | 'nothing' | 'skip'>;
  seesLight(): Promise<Answer>;
  triesAgain(fault: WiringFault): Promise<boolean>;
  /** All that was found of one part, and the wiring as it now seems to be. */
  report(findings: readonly WiringFinding[], wiring: Wiring): void;
}

export interface WiringTest {
  readonly pins: TestPins;
  /** What the findings are measured against. */
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly tester: Tester;
}

function verdict(
  { pins, wiring }: WiringTest,
  part: Input,
  changes: readonly PinChange[],
  probe: PinProbe,
  taken: ReadonlyMap<Pin, Input>,
): WiringFinding[] {
  const from = pins.nameOf(wiring.pins[part]);
  const rests = Number(
    part === 'dock' ? wiring.dock === 'normally-closed' : wiring.active[part] === 'low',
  );
  const [first] = changes;
  if (!first) {
    const isAtRest = probe.levels.get(from) === rests && part !== 'dock';
    return [{ part, is: isAtRest ? 'no-signal' : 'stuck', pin: from }];
  }
  const { pin } = first;
  const twin = taken.get(pin);
  if (twin) return [{ part, is: 'shared-pin', pin, twin }];
  if (changes.length % 2) return [{ part, is: 'jammed', pin }];
  const findings: WiringFinding[] = [];
  if (pin !== from) findings.push({ part, is: 'moved', pin, from });
  if (first.value === rests) findings.push({ part, is: 'inverted', pin });
  const ms = longestBounce(changes);
  if (ms > RELEASE_CALM_MS) findings.push({ part, is: 'bouncing', pin, ms: Math.round(ms) });
  return findings.length ? findings : [{ part, is: 'works', pin }];
}

/** Asks for one control until it works or the person goes on. If it worked, its first change comes too. */
async function testInput(
  test: WiringTest,
  part: Input,
  probe: PinProbe,
  taken: ReadonlyMap<Pin, Input>,
): Promise<[WiringFinding[], PinChange?]> {
  const { tester } = test;
  for (;;) {
    const isThere = part === 'dock' ? await tester.hasDock() : 'yes';
    if (isThere !== 'yes') return [[{ part, is: isThere === 'no' ? 'absent' : 'skipped' }]];
    // The phone is known to be docked only at this moment, so an early lift must count.
    if (part === 'dock') probe.forget();
    else await probe.settle();
    const answer = await tester.work(part, () => probe.stroke());
    if (answer === 'skip') return [[{ part, is: 'skipped' }]];
    const changes = answer === 'nothing' ? probe.movement() : answer;
    const findings = verdict(test, part, changes, probe, taken);
    const fault = findings.find(isFault);
    if (!fault) return [findings, changes[0]];
    if (!(await tester.triesAgain(fault))) return [findings];
  }
}

/** A control that was thought to be on that pin is now thought to be on the one that this has left. */
function withInput(wiring: Wiring, input: Input, { pin, value }: PinChange): Wiring {
  const pins = { ...wiring.pins, [input]: pin };
  for (const other of inputsOf(wiring))
    if (other !== input && pins[other] === pin) pins[other] = wiring.pins[input];
  return input === 'dock'
    ? { ...wiring, pins, dock: value ? 'normally-open' : 'normally-closed' }
    : { ...wiring, pins, active: { ...wiring.active, [input]: value ? 'high' : 'low' } };
}

/**
 * Asks for each control in turn. One that is not tested stays as it is in `known`. The wiring is sure unless
 * a control failed, none was tried, or one that was skipped had to give up its pin.
 */
export async function findWiring(
  test: WiringTest,
  probe: PinProbe,
  known: Wiring = test.wiring,
): Promise<{ wiring: Wiring; isSure: boolean }> {
  let wiring = known;
  let hasFailed = false;
  const taken = new Map<Pin, Input>();
  for (const input of inputsOf(test.wiring)) {
    const [findings, first] = await testInput(test, input, probe, taken);
    hasFailed ||= findings.some(isFault);
    if (first) {
      taken.set(first.pin, input);
      wiring = withInput(wiring, input, first);
    } else if (input === 'dock' && findings[0]?.is !== 'skipped')
      // A dead switch would say that the phone is always docked, or never.
      wiring = { ...wiring, dock: 'none' };
    test.tester.report(findings, wiring);
  }
  const isGuess = inputsOf(wiring).some(
    (input) => taken.get(wiring.pins[input]) !== input && wiring.pins[input] !== known.pins[input],
  );
  return { wiring, isSure: !hasFailed && !isGuess && taken.size > 0 };
}

/** The control that is on this one's pin, if this one is on its pin too. */
export function swappedWith(
  finding: WiringFinding,
  all: readonly WiringFinding[],
): WiredPart | undefined {
  if (finding.is !== 'moved') return undefined;
  const { pin, from } = finding;
  return all.find((other) => other.is === 'moved' && other.pin === from && other.from === pin)
    ?.part;
}

const BLINK_MS = 350;

/** Blinks the light until the person says whether they see it. */
export async function blinkLight({ pins, wiring, clock, tester }: WiringTest): Promise<void> {
  const [{ setLight }, part, pin] = [pins, 'light' as const, wiring.pins.light];
  if (!setLight || pin === 'none') return;
  let stop: Cancel = () => {};
  const blink = (on: boolean): void => {
    setLight(on);
    stop = clock.after(BLINK_MS, () => blink(!on));
  };
  blink(true);
  let answer: Answer;
  do answer = await tester.seesLight();
  while (answer === 'no' && (await tester.triesAgain({ part, is: 'dark', pin })));
  stop();
  setLight(false);
  const is = ({ yes: 'works', no: 'dark', skip: 'skipped' } as const)[answer];
  tester.report([is === 'skipped' ? { part, is } : { part, is, pin }], wiring);
}
