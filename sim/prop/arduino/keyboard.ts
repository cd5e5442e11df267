import { type Key, emitKeypressEvents } from 'node:readline';
import { KEY_STEPS } from '../../handset/handset.js';
import type { Emulator } from './emulator.js';
import { edgesFor } from './fingers.js';

export const WIRING_KEYS_HELP =
  'Emulated Arduino. X, O and Enter are the buttons, and Space lifts and docks.';

export const KEYS_HELP = `Emulated Arduino. X, O and Enter are the buttons; S is X+O; M holds ENTER.
Space lifts and docks. U unplugs and replugs, R resets the chip, H hangs it. Ctrl-C quits.`;

/** Lets the keyboard work the emulated board's pins, but for the keys that are `reserved`. Returns the way to stop. */
export function attachKeyboard(
  emulator: Emulator,
  tell: (news: string) => void,
  reserved: readonly string[] = [],
): () => void {
  const { stdin } = process;
  let docked = true;

  function onKey(_text: string, { name = '', ctrl }: Key): void {
    if (reserved.includes(name)) return;
    const step = KEY_STEPS.get(name);
    if (ctrl && name === 'c') process.kill(process.pid, 'SIGINT');
    else if (step) void emulator.drive(edgesFor(step));
    else if (name === 'u') {
      emulator.usb.plugged = !emulator.usb.plugged;
      // The cable is its power too.
      emulator.reset();
    } else if (name === 'r') emulator.reset();
    else if (name === 'h') emulator.hang();
    else if (name === 'space') {
      docked = !docked;
      tell(docked ? '(docked)' : '(lifted)');
      void emulator.drive(edgesFor({ do: docked ? 'dock' : 'lift' }));
    }
  }

  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on('keypress', onKey).resume();
  return () => {
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.off('keypress', onKey).pause();
  };
}
