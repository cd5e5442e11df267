/** Longer than a servo's 20 ms between pulses. */
const STEADY_MS = 45;
/** A pin that keeps changing within this is blinking. It is longer than the rest between the flashes for no sound. */
const BLINK_MS = 1500;
/** More quick changes than those flashes make, which a busy computer crowds together. */
const WAVE_EDGES = 8;
const EDGES_KEPT = 3;
/** The Uno's hardware PWM runs at one of these. */
const PWM_HZ = [490.2, 976.6];

interface Trace {
  high: boolean;
  /** The times of the last changes, oldest first. */
  readonly edges: number[];
  /** How many changes in a row have come as quickly as a wave's. */
  quick: number;
  /** How many have come since it was last still, or a wave. */
  blinks: number;
}

const unused = (): Trace => ({ high: false, edges: [], quick: 0, blinks: 0 });

/** Johnny-Five's pulses run from 0.6 to 2.4 ms. They jitter, so this goes in steps of five. */
const degreesOf = (ms: number): number => 5 * Math.max(0, Math.round((ms - 0.6) * 20));

function describeWave({ high, edges }: Trace): string | undefined {
  const [c = 0, b = 0, a] = edges.toReversed();
  if (a === undefined || c - a > STEADY_MS) return undefined;
  const [hertz, highMs] = [1000 / (c - a), high ? b - a : c - b];
  if (Math.abs(hertz - 50) < 2 && highMs < 2.6) return `a servo at ${degreesOf(highMs)}°`;
  if (PWM_HZ.some((each) => Math.abs(hertz / each - 1) < 0.002))
    return `${Math.round((100 * highMs) / (c - a))}% on`;
  return 'a tone';
}

/** Says what each of the chip's outputs is doing, as someone with the part wired to it would see. */
export class PinMeter {
  /** In the chip's own milliseconds. */
  now = 0;
  readonly #traces = new Map<number, Trace>();

  see(pin: number, high: boolean, at: number): void {
    const trace = this.#traces.get(pin) ?? unused();
    if (high === trace.high) return;
    const gap = at - (trace.edges.at(-1) ?? -Infinity);
    trace.high = high;
    trace.quick = gap < STEADY_MS ? trace.quick + 1 : 0;
    trace.blinks = trace.quick >= WAVE_EDGES ? 0 : gap < BLINK_MS ? trace.blinks + 1 : 1;
    if (trace.edges.push(at) > EDGES_KEPT) trace.edges.shift();
    this.#traces.set(pin, trace);
  }

  clear(): void {
    for (const pin of this.#traces.keys()) this.#traces.set(pin, unused());
  }

  /** Every pin that has ever been high. */
  read(): Map<number, string> {
    return new Map([...this.#traces].map(([pin, trace]) => [pin, this.#describe(trace)]));
  }

  #describe(trace: Trace): string {
    const still = this.now - (trace.edges.at(-1) ?? -Infinity);
    const wave = still < STEADY_MS && trace.quick >= WAVE_EDGES ? describeWave(trace) : undefined;
    const isBlinking = still < BLINK_MS && trace.blinks >= 3;
    return wave ?? (isBlinking ? 'blinking' : trace.high ? 'on' : 'off');
  }
}
