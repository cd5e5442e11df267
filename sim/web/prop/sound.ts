import * as v from 'valibot';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Stage } from './stage.js';

const Device = v.object({ id: v.string(), label: v.string() });

/** Where the table's lines and the secrets come out. Both may be a speaker inside the handset. */
export const ChosenSound = v.union([
  v.object({ loud: Device, ear: Device }),
  v.object({ loud: v.optional(Device), ear: v.literal('screen') }),
]);
export type ChosenSound = v.InferOutput<typeof ChosenSound>;

export interface PropSound extends Pick<Hal, 'speaker' | 'outputs'> {
  /** Resolves when each output has either opened or failed to. */
  readonly firstTry: Promise<unknown>;
  /** Without an earpiece, secrets go behind a cover on the screen. */
  readonly hasEarpiece: boolean;
  /**
   * Says what is wrong with the sound, while anything is. `useCovers` goes on with secrets on the screen, and
   * without it they are there already. Only the latest notice is kept up to date.
   */
  notice(useCovers?: () => void): HTMLElement;
  close(): void;
}

/** A browser's sound outputs. */
export interface SoundDesk {
  /** Nothing is asked or chosen while the page has captions only. */
  choose(
    stage: Stage,
    inputs: Pick<Hal, 'buttons' | 'link' | 'light'>,
  ): Promise<ChosenSound | undefined>;
  open(chosen: ChosenSound | undefined, stage: Pick<Stage, 'language' | 'words'>): PropSound;
}
