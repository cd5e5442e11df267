// Runs inside the emulated machine: one USB card, no earpiece, and every way to lose the sound.
import { setTimeout } from 'node:timers/promises';
import { GuestProp, found, modprobe, plug, timeUntil } from '../../../scripts/tools/linux/guest.js';
import { coreShare } from '../../../scripts/tools/processes.js';
import { GAME, SKIP, defaultToPipeWire, runningSince, said } from './steps.js';

const prop = new GuestProp([...GAME, '--ear-device', 'none']);

/** How soon after the trouble the kernel runs a new stream, what the phone says, and whether anything spins. */
async function recovery(name, trouble, expected) {
  const [before, logged] = [runningSince('Audio'), prop.log.length];
  await trouble();
  const from = prop.captions.length;
  const ms = await timeUntil(() => ![undefined, before].includes(runningSince('Audio')), 3000);
  if (expected) await said(prop, expected, from);
  const share = await coreShare(prop.pid, () => setTimeout(1500));
  const [captions, log] = [prop.captions.slice(from), prop.log.slice(logged)];
  found(name, { ms, share, captions, log, running: runningSince('Audio') !== undefined });
}

async function replug() {
  plug(1, false);
  await setTimeout(1500);
  plug(1, true);
}

await said(prop, /your move/);
await setTimeout(2000);
found('mute at boot', { log: prop.log, glows: prop.glows.slice(-6) });
await recovery('late card', () => modprobe('snd-usb-audio'), /Spy Phone online/);
// The rest of the opening is long, and a press cuts all but its results.
await prop.press('enter');
await said(prop, /your move/, prop.captions.length, 30_000);

for (const [ms, times] of [
  [20, 12],
  [200, 1],
  [2000, 1],
])
  await recovery(
    `stall of ${ms}`,
    async () => {
      const since = runningSince('Audio');
      // In the emulator a stall may leave the stream running, and then there is nothing to recover from.
      for (let tries = ms > 20 ? 3 : 1; tries > 0 && runningSince('Audio') === since; tries--) {
        await prop.press(...SKIP.slice(0, -1));
        for (let stall = 0; stall < times; stall++) await setTimeout(53).then(() => prop.stall(ms));
      }
    },
    ms > 20 && /Skip/,
  );

const from = prop.captions.length;
await prop.press('enter', ...SKIP);
await said(prop, /pick up/, from);
await recovery('replug in a prompt', replug, /pick up/);

await prop.setDocked(false);
await prop.press('enter');
await setTimeout(1200);
await recovery('replug in a secret', replug, /Press ENTER\./);

for (const name of ['docked unheard', 'docked heard']) {
  const from = prop.captions.length;
  if (name === 'docked heard') {
    await prop.setDocked(false);
    await prop.press('enter');
    await said(prop, /Put the phone back/, from);
  }
  await prop.setDocked(true);
  await said(prop, /pick up|your move/, from);
  found(name, prop.captions.at(-1));
}
await setTimeout(2000);
await prop.stop();
found('after a kill', (await timeUntil(() => runningSince('Audio') === undefined, 3000)) ?? 'held');

defaultToPipeWire();
const service = new GuestProp([...GAME, '--ear-device', 'none']);
await said(service, /online/, 0, 30_000);
await timeUntil(() => runningSince('Audio'));
found('with PipeWire', { running: runningSince('Audio') !== undefined, log: service.log });
await service.stop();
