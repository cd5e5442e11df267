import type { Clock } from '../ports/clock.js';
import { BoardFault, NotFirmata, type PortInfo, type SerialPorts, isOnNetwork } from './cable.js';
import { RATES, type Rate, USUAL_RATE } from './rates.js';

/** Arduino, Arduino.org, SparkFun, Adafruit, Raspberry Pi (the Pico) and Espressif (the ESP32). */
const MAKERS = ['2341', '2a03', '1b4f', '239a', '2e8a', '303a'];
/** The serial chips of clones: CH340, CH343, CH9102, FT232R, FT231X, CP210x and HT42B534. */
const CHIPS = [
  '1a86:7523',
  '1a86:55d3',
  '1a86:55d4',
  '0403:6001',
  '0403:6015',
  '10c4:ea60',
  '04d9:b534',
];
export const BOARD_VENDORS = [...new Set([...MAKERS, ...CHIPS.map((id) => id.slice(0, 4))])];
/** Gadgets that borrow those, and must not be written to. */
const OTHER_GADGETS =
  /zigbee|z-?wave|sonoff|skyconnect|nabu|modem|gps|printer|marlin|klipper|cmsis|probe/i;

/** A silent device gets a second chance, since ModemManager may have taken its first answer. */
const SECOND_CHANCE_MS = 15_000;

export function looksLikeBoard({ vendorId = '', productId, pnpId = '' }: PortInfo): boolean {
  const isKnown =
    MAKERS.includes(vendorId.toLowerCase()) ||
    CHIPS.includes(`${vendorId}:${productId}`.toLowerCase());
  return isKnown && !OTHER_GADGETS.test(pnpId);
}

const identityOf = ({ path, vendorId, productId, serialNumber }: PortInfo): string =>
  [path, vendorId, productId, serialNumber].join();

/**
 * Which ports may be opened. Opening one resets whatever is on it, which would spoil a 3D print, so a device
 * that has shown that it is not our board is left alone for as long as it stays plugged in.
 */
export class PortSearch {
  readonly #ports: SerialPorts;
  readonly #named: string | undefined;
  readonly #clock: Clock;
  /** By identity: when each may next be opened. */
  readonly #leftAlone = new Map<string, number>();
  #listed: readonly PortInfo[] = [];
  #answered: string | undefined;
  #rate = USUAL_RATE;
  /** The board that answered has not been unplugged since, so no other can have taken its place. */
  #isSameBoard = false;

  constructor(ports: SerialPorts, named: string | undefined, clock: Clock) {
    this.#ports = ports;
    this.#named = named;
    this.#clock = clock;
  }

  /** The paths to try, in order. Throws if there is none. */
  async candidates(): Promise<string[]> {
    const named = this.#named;
    if (named !== undefined && this.#leftAlone.size === 0) return [named];
    this.#listed = await this.#ports.list();
    const paths = named === undefined ? this.#boards() : [named];
    this.#isSameBoard &&= paths.some((path) => path === this.#answered);
    const present = paths.map((path) => this.#identity(path));
    for (const identity of this.#leftAlone.keys())
      if (!present.includes(identity)) this.#leftAlone.delete(identity);
    const due = paths.filter(
      (path) => (this.#leftAlone.get(this.#identity(path)) ?? 0) <= this.#clock.now(),
    );
    if (due.length === 0) throw this.#noBoard(paths);
    return due.sort((a, b) => Number(b === this.#answered) - Number(a === this.#answered));
  }

  likeliestRate(path: string): Rate {
    return path === this.#answered ? this.#rate : USUAL_RATE;
  }

  /** Those worth trying when the likeliest gets no answer. The known makers use no slow chip. */
  async otherRates(path: string): Promise<Rate[]> {
    if (isOnNetwork(path) || (path === this.#answered && this.#isSameBoard)) return [];
    const { vendorId = '' } = (await this.#ports.list()).find((port) => port.path === path) ?? {};
    const rates = MAKERS.includes(vendorId.toLowerCase()) ? [USUAL_RATE] : RATES;
    return rates.filter((rate) => rate !== this.likeliestRate(path));
  }

  /** Whatever else is plugged in now is not the board, and is not tried if the board goes away. */
  found(path: string, rate: Rate): void {
    [this.#answered, this.#rate, this.#isSameBoard] = [path, rate, true];
    this.#leftAlone.clear();
    for (const other of this.#named === undefined ? this.#boards() : [])
      if (other !== path) this.#leftAlone.set(this.#identity(other), Infinity);
  }

  async failed(path: string, fault: BoardFault): Promise<void> {
    if (fault.kind === 'no-port' && path === this.#answered) this.#isSameBoard = false;
    // A connection resets nothing, and an address cannot be plugged in again.
    if (!(fault instanceof NotFirmata) || isOnNetwork(path)) return;
    // Silence where the board was, or was said to be, may only mean that it has hung.
    if (!fault.spoke && (path === this.#answered || path === this.#named)) return;
    if (this.#named !== undefined) this.#listed = await this.#ports.list();
    const identity = this.#identity(path);
    const isFinal = fault.spoke || this.#leftAlone.has(identity);
    this.#leftAlone.set(identity, isFinal ? Infinity : this.#clock.now() + SECOND_CHANCE_MS);
  }

  #boards(): string[] {
    return this.#listed.filter(looksLikeBoard).map(({ path }) => path);
  }

  /** A named port may be a link that is not listed, so any change in the list counts as its being replugged. */
  #identity(path: string): string {
    const isIt = (port: PortInfo): boolean => this.#named !== undefined || port.path === path;
    return this.#listed.filter(isIt).map(identityOf).join(' ');
  }

  #noBoard(leftAlone: readonly string[]): BoardFault {
    if (leftAlone.length > 0)
      return new BoardFault(
        'no-board',
        `No Arduino answers. Leaving ${leftAlone.join(' and ')} alone; if that is the board, unplug it and plug it in again.`,
      );
    const others = this.#listed.filter(({ vendorId }) => vendorId).map(({ path }) => path);
    const hint = others.length ? ` If it is ${others.join(' or ')}, name it with --port.` : '';
    return new BoardFault(
      'no-board',
      `No Arduino is plugged in. Connect it with a USB cable that carries data, not only power.${hint}`,
    );
  }
}
