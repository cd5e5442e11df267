import { AudioContext } from 'node-web-audio-api';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../firmware/cartridge/lists.js';
import { Phone } from '../../../firmware/phone/phone.js';
import { Switches } from '../../../hal/shared/switches.js';
import { systemClock as clock } from '../../../hal/system/clock.js';
import { seededEntropy } from '../../../hal/virtual/entropy.js';
import { WebAudioSpeaker } from '../../../hal/web-audio/speaker.js';
import { Voice } from '../../../hal/web-audio/voice.js';
import { parseLine } from '../../../sim/headless/script.js';
import { Emulator, edgesFor, loadSketch } from '../../../sim/prop/arduino/index.js';
import { plugIn } from '../../../sim/prop/arduino/pseudo-terminal.js';
import { type Figure, percentile } from '../../../sim/statistics/figure.js';
import { english } from '../../../voice-assets/en/index.js';
import { GAMES } from '../../app/games.js';
import { pssMiB } from '../processes.js';
import { BUILT, PLAIN_ENV } from './measure.js';

const SCENARIO = {
  start: 'na7',
  first: 'blackfire',
  mastermind: 'au1',
  hands: { blackfire: ['search'] },
} as const;
const games = [
  GAMES[0].cartridge({ agents: ['blackfire', 'goldhawk'], scenario: SCENARIO }, 'device'),
] as const;

/** From the raw press until the rendering thread has put out a sample that is not silence. */
async function pressToSample(): Promise<number> {
  const context = new AudioContext({ sinkId: { type: 'none' } } as AudioContextOptions);
  const analyser = context.createAnalyser();
  analyser.connect(context.destination);
  const tappedContext = new Proxy(context, {
    get(target, key: keyof AudioContext): unknown {
      const value: unknown = key === 'destination' ? analyser : Reflect.get(target, key);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
  const speaker = new WebAudioSpeaker({
    context: tappedContext,
    voice: new Voice(context, { builtIn: () => Promise.resolve(undefined) }),
    clock,
  });
  const switches = new Switches(clock);
  const phone = new Phone({
    hal: { ...switches, speaker, clock, entropy: seededEntropy('') },
    games,
    languages: [english],
  });
  await phone.powerOn();
  const [times, samples] = [[] as number[], new Float32Array(128)];
  analyser.fftSize = samples.length;
  for (const press of range(60)) {
    await setTimeout(100 + (press % 3));
    const start = performance.now();
    switches.setButton('enter', true);
    do analyser.getFloatTimeDomainData(samples);
    while (samples.every((sample) => sample === 0));
    times.push(performance.now() - start);
    switches.setButton('enter', false);
  }
  await Promise.all([phone.powerOff(), context.close()]);
  return percentile(times, 0.95);
}

/** The built `device`, with both its sound streams open, through 200 two-move games on the emulated board. */
async function deviceMemory(): Promise<number[]> {
  const folder = mkdtempSync(join(tmpdir(), 'spy-phone-'));
  const [port, scenario] = [join(folder, 'tty'), join(folder, 'scenario.json')];
  writeFileSync(scenario, JSON.stringify(SCENARIO));
  const emulator = new Emulator(await loadSketch('.cache/spy-phone'));
  await emulator.drive(edgesFor({ do: 'dock' }));
  const unplug = await plugIn(emulator, port);
  const flags = [
    '--port',
    port,
    '--data',
    folder,
    '--audio-device',
    'none',
    '--agents',
    'blackfire,goldhawk',
    '--scenario',
    scenario,
  ];
  // A copy of Node shares no pages with the benchmark's own processes, which would flatter it.
  copyFileSync(process.execPath, join(folder, 'node'));
  const child = spawn(join(folder, 'node'), [BUILT, 'device', ...flags], {
    env: PLAIN_ENV,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(createInterface(child.stdout), 'line');
  const sizes: number[] = [];
  while (sizes.length < 200) {
    await emulator.drive(parseLine('oxxx enter xxxx enter o').flatMap(edgesFor));
    sizes.push(pssMiB(child.pid ?? 0));
  }
  child.kill();
  await Promise.all([once(child, 'exit'), unplug()]);
  emulator.close();
  rmSync(folder, { recursive: true });
  return sizes;
}

export async function measure(): Promise<Figure[]> {
  const [latency, sizes] = [await pressToSample(), await deviceMemory()];
  return [
    { what: 'press to first sample, p95', value: latency, unit: 'ms', atMost: 10 },
    {
      what: 'device with an earpiece, most PSS over 200 games',
      value: Math.max(...sizes),
      unit: 'MiB',
      atMost: 150,
    },
    {
      what: '  games 151 to 200 against 51 to 100',
      value: Math.max(...sizes.slice(150)) / Math.max(...sizes.slice(50, 100)),
      unit: '×',
      atMost: 1.1,
    },
  ];
}
