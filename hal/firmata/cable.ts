import type { EventEmitter } from 'node:events';
import type { Clock } from '../ports/clock.js';

/** An open serial line. It emits `data`, `close` and `error`. */
export interface Cable extends EventEmitter {
  write(bytes: Uint8Array, written?: () => void): void;
  hangUp(): void;
  /** Sets DTR and RTS. Turning them on resets an Uno or a Nano. */
  signal?(on: boolean): void;
  /** When the bytes that it last emitted came in, if they may have waited since. */
  readonly heardAt?: number;
  /** An emulated board's own time, which a busy computer slows. Its silences are measured by it. */
  readonly emulatedTime?: Pick<Clock, 'after'>;
}

export interface PortInfo {
  readonly path: string;
  readonly vendorId?: string;
  readonly productId?: string;
  readonly serialNumber?: string;
  readonly pnpId?: string;
}

export interface SerialPorts {
  list(): Promise<readonly PortInfo[]>;
  open(path: string, baudRate: number): Promise<Cable>;
}

/** On a page there is one port, which the maker chooses. It is listed under this path while it is plugged in. */
export const CHOSEN_PORT = 'handset';

export interface ChosenPort extends SerialPorts {
  /** Its vendor and product, by which it is found again. */
  readonly kind: string | undefined;
  /** There is then no other port to choose, and no need to listen for a sketch that is not there. */
  readonly emulated?: { readonly isBlank: boolean };
  /** Call it from a tap. Says whether one was chosen. */
  choose(among: 'boards' | 'all'): Promise<boolean>;
  close(): Promise<void>;
}

export const isOnNetwork = (path: string | undefined): boolean => /^tcp:/i.test(path ?? '');

export type FaultKind =
  | 'no-library'
  | 'no-board'
  | 'no-port'
  | 'not-serial'
  | 'denied'
  | 'busy'
  | 'no-firmata'
  | 'no-pin'
  | 'lost'
  | 'other-board'
  | 'no-bootloader'
  | 'too-big'
  | 'interrupted'
  | 'mismatch';

/** Why there is no board. The message names the cause and the remedy. */
export class BoardFault extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** More than the noise of a port being opened. */
const STRAY_BYTES = 4;

function remedyFor(cable: Cable, path: string): string {
  if (cable.emulatedTime) return 'Press R to reset the emulated chip.';
  return `If it did before, press its reset button. If not, ${isOnNetwork(path) ? 'upload StandardFirmataWiFi from the Arduino IDE' : 'run "spy-phone flash"'}.`;
}

export class NotFirmata extends BoardFault {
  /** It sent something else, as a 3D printer or another sketch does. */
  readonly spoke: boolean;
  /** It was silent, or its bytes were even: a slower sender's start bit covers their lowest bit. */
  readonly mayBeSlower: boolean;

  constructor(cable: Cable, path: string, heard: readonly number[]) {
    super('no-firmata', `Nothing on ${path} answers as Firmata. ${remedyFor(cable, path)}`);
    this.spoke = heard.length > STRAY_BYTES;
    this.mayBeSlower = !this.spoke || heard.filter((byte) => byte % 2).length < heard.length / 8;
  }
}
