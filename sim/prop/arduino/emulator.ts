import { forkBeside } from '../../fork.js';
import { RemoteChip } from './remote-chip.js';
import type { News, Program } from './running-chip.js';

/** An emulated Uno in Node. It has a process of its own, as a real one has a chip. */
export class Emulator extends RemoteChip {
  constructor(hex: string, options: Omit<Program, 'hex'> = {}) {
    const child = forkBeside(import.meta.url, 'chip-process');
    super({ order: (order) => child.send(order, () => {}), end: () => child.kill() });
    child.on('message', (news: News) => this.hear(news));
    // Its time has stopped, so nothing else would end a wait for it.
    child.on('exit', () => (this.usb.plugged = false));
    this.load({ hex, ...options });
  }
}
