import type { Cancel } from './cancel.js';

/** The raw low-battery signal, sags and all. One that cannot be read is not low. */
export interface Battery {
  isLow(): boolean;
  /** Reports every change, and never the same level twice running. */
  watch(listener: (isLow: boolean) => void): Cancel;
}
