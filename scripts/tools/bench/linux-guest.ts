// Runs inside the emulated machine.
import { setTimeout } from 'node:timers/promises';
import { GuestProp, found, modprobe, plug, cardFile, timeUntil } from '../linux/guest.js';
import { coreShare } from '../processes.js';

modprobe('snd-usb-audio');
const prop = new GuestProp(['--ear-device', 'QEMU USB Audio at usb-0000:00:01.2-2']);
await setTimeout(20_000);
const share = await coreShare(prop.pid, () => setTimeout(10_000));
const frames = Number(/buffer_size: (\d+)/.exec(cardFile('Audio_1', 'hw_params'))?.[1]);

async function timeToSpeak(trouble: () => Promise<void>): Promise<number> {
  await prop.press('enter');
  await trouble();
  const from = prop.captions.length;
  return (await timeUntil(() => prop.captions.includes('Back online.', from))) ?? 10_000;
}

const afterStall = await timeToSpeak(() => prop.stall(200));
const afterReplug = await timeToSpeak(async () => {
  plug(1, false);
  await setTimeout(3000);
  plug(1, true);
});
await prop.stop();

found('figures', [
  { what: 'the buffer that the driver gives us', value: frames / 48, unit: 'ms' },
  { what: 'waiting, with two cards open, share of a core', value: share, unit: '%', atMost: 3 },
  { what: 'speaking again after a 200 ms stall', value: afterStall, unit: 'ms', atMost: 3000 },
  { what: 'speaking again after a replug', value: afterReplug, unit: 'ms', atMost: 3000 },
]);
