import { Chip, type Drive } from './chip.js';

/** `after` is in the chip's own milliseconds, so a bounce keeps its shape on a busy machine. */
export interface Edge {
  readonly after: number;
  readonly pin: number;
  readonly drive: Drive;
}

export interface Program {
  readonly hex: string;
  readonly bootloader?: string;
  /** As in `Chip.run`. At its true speed the chip takes a whole core. */
  readonly slowness?: number;
}

export type ChipOrder =
  | ({ readonly do: 'load' } & Program)
  | { readonly do: 'receive'; readonly bytes: Uint8Array }
  | { readonly do: 'edges'; readonly edges: readonly Edge[] }
  | { readonly do: 'alarm'; readonly id: number; readonly ms: number }
  | { readonly do: 'reset' | 'hang' };

export type News =
  | { readonly is: 'bytes'; readonly bytes: Uint8Array }
  | { readonly is: 'output'; readonly pin: number; readonly doing: string }
  | { readonly is: 'alarm'; readonly id: number }
  /** The last edge of a batch was made, in Node at this time by `process.hrtime`. */
  | { readonly is: 'done'; readonly at?: bigint };

const SLICE_MS = 0.25;
/** Time lost to a busy machine is dropped, not raced through. */
const MOST_BEHIND_MS = 5;

let chip: Chip | undefined;
const batches: Edge[][] = [];
let waited = 0;
/** How long the chip has run, and by that time when each alarm is due. */
let age = 0;
const alarms = new Map<number, number>();
let then = performance.now();
let slowness = 1;
let tell: (news: News) => void = () => {};

function makeEdges(chip: Chip): void {
  for (let batch = batches[0]; batch; batch = batches[0]) {
    for (let edge = batch[0]; edge && edge.after <= waited; edge = batch[0]) {
      chip.drive(edge.pin, edge.drive);
      batch.shift();
      waited = 0;
    }
    if (batch.length > 0) return;
    batches.shift();
    tell({ is: 'done' });
  }
  waited = 0;
}

function keepUp(): void {
  const now = performance.now();
  for (then = Math.max(then, now - MOST_BEHIND_MS); chip && then < now; then += SLICE_MS) {
    makeEdges(chip);
    const bytes = chip.run(SLICE_MS, slowness);
    waited += SLICE_MS;
    age += SLICE_MS;
    if (bytes.length > 0) tell({ is: 'bytes', bytes });
  }
  for (const [id, due] of alarms) if (due <= age && alarms.delete(id)) tell({ is: 'alarm', id });
}

/** What each output was last said to be doing. */
const outputs = new Map<number, string>();

let lastReading: ReadonlyMap<number, string> = new Map();

/** A reading counts once it has been seen twice, since one taken in mid-change can be anything. */
function tellOutputs(): void {
  const reading = chip?.outputs.read() ?? lastReading;
  for (const [pin, doing] of reading) {
    if (doing !== lastReading.get(pin) || doing === (outputs.get(pin) ?? 'off')) continue;
    tell({ is: 'output', pin, doing });
    outputs.set(pin, doing);
  }
  lastReading = reading;
}

export function obey(order: ChipOrder): void {
  if (order.do === 'load')
    [chip, slowness] = [new Chip(order.hex, order.bootloader), order.slowness ?? 1];
  else if (order.do === 'receive') chip?.receive(order.bytes);
  else if (order.do === 'edges') batches.push([...order.edges]);
  else if (order.do === 'alarm') alarms.set(order.id, age + order.ms);
  else if (order.do === 'reset') chip?.reset();
  else if (chip) chip.hung = true;
}

/** Runs the one chip of this process or worker, in real time. */
export function runChip(listener: (news: News) => void): void {
  tell = listener;
  setInterval(keepUp, 1);
  setInterval(tellOutputs, 50);
}
