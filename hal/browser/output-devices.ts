import type { Clock } from '../ports/clock.js';

export interface OutputDevice {
  readonly id: string;
  readonly label: string;
}

type Steerable = AudioContext & { setSinkId(id: string): Promise<void> };

/** These stand for whichever output the system favours at the moment. */
const ALIASES = ['default', 'communications'];
const SILENT_AT_FIRST = { sinkId: { type: 'none' } } as AudioContextOptions;
/** How long a stream gets to start, and how long one gets that the browser may be holding back for a tap. */
const PATIENCE_MS = { allowed: 4000, untapped: 700 };
/** Far below hearing. Chrome puts a stream that is truly silent away, and would be slow with the next click. */
const HUM = 1e-9;

export const canChooseOutputs = (): boolean =>
  typeof AudioContext !== 'undefined' &&
  'setSinkId' in AudioContext.prototype &&
  'mediaDevices' in navigator;

/** Nothing, until the page may use the microphone. */
export async function listOutputs(): Promise<OutputDevice[] | undefined> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const outputs = devices.filter(({ kind }) => kind === 'audiooutput');
  if (outputs.some(({ deviceId }) => deviceId === '')) return undefined;
  return outputs.flatMap(({ deviceId: id, label }) => (ALIASES.includes(id) ? [] : { id, label }));
}

/** Asks for the microphone, unless the outputs are listed already, and lets go of it at once. */
export async function askToListOutputs(): Promise<
  'listed' | 'refused' | 'no-microphone' | 'no-output'
> {
  const known = await listOutputs();
  if (known) return known.length > 0 ? 'listed' : 'no-output';
  const fault = await navigator.mediaDevices.getUserMedia({ audio: true }).then(
    (stream) => stream.getTracks().forEach((track) => track.stop()),
    (error: Error) => error.name,
  );
  // A microphone that is allowed but busy will do.
  if (await listOutputs()) return 'listed';
  return fault === 'NotFoundError' ? 'no-microphone' : 'refused';
}

async function start(id: string, clock: Clock): Promise<AudioContext | 'asleep' | 'lost'> {
  // An id that is given to the constructor falls back to the usual output. One that is set does not.
  const context = new AudioContext(SILENT_AT_FIRST) as Steerable;
  const hum = new ConstantSourceNode(context, { offset: HUM });
  hum.connect(context.destination);
  hum.start();
  const isTapped = navigator.userActivation.hasBeenActive;
  const began = clock.now();
  let setAt = Infinity;
  let hasFailed = false;
  const fail = (): void => void (hasFailed = true);
  context.addEventListener('error', fail);
  context.setSinkId(id).then(() => (setAt = context.currentTime), fail);
  const isHeldBack = (): boolean =>
    !isTapped && context.state === 'suspended' && clock.now() - began > PATIENCE_MS.untapped;
  while (!hasFailed && !isHeldBack() && clock.now() - began < PATIENCE_MS.allowed) {
    if (context.state === 'running' && context.currentTime > setAt) return context;
    await new Promise<void>((done) => clock.after(4, done));
  }
  const why = isHeldBack() ? 'asleep' : 'lost';
  void context.close();
  return why;
}

/**
 * A stream that has only now been connected to this device. Chrome keeps the last one that was closed for five
 * seconds, and hands it out again wherever the sound server has moved it, so the first is opened to be thrown away.
 */
export async function openOutputStream(
  { id }: OutputDevice,
  clock: Clock,
): Promise<AudioContext | 'asleep' | 'lost'> {
  const kept = await start(id, clock);
  if (typeof kept === 'string') return kept;
  return start(id, clock).finally(() => void kept.close());
}
