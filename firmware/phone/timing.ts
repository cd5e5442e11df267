/** A release counts after this much calm, which outlasts contact bounce. */
export const RELEASE_CALM_MS = 20;
/** The dock has moved once its switch has been still this long. */
export const DOCK_SETTLE_MS = 120;
export const CHORD_MS = 150;
export const LONG_PRESS_MS = 1500;
/** X or O held alone this long is jammed or leant on, and is ignored until it comes up. */
export const STUCK_MS = 5000;
/** Sound that is away for less than this has only stumbled, and needs no explaining. */
export const STUMBLE_MS = 2000;

/** How long a caption takes to read, at a child's pace. */
export const readingMs = (text: string): number => 600 + 55 * text.length;

/** What silence leads to, counted from the last press or from when the phone stopped talking. */
export const SILENCE_MS = {
  'read-back': 1500,
  hesitate: 3000,
  'go-on': 5000,
  'forget-code': 10_000,
  'seal-secret': 20_000,
  'close-menu': 30_000,
  remind: 60_000,
  'remind-again': 120_000,
} as const;

export type Lull = keyof typeof SILENCE_MS;
