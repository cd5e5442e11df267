import * as v from 'valibot';
import type { Hal } from '../../../hal/ports/hal.js';
import type { Stage } from './stage.js';

/** Where the table's lines and the secrets come out. */
export const ChosenSound = v.object({});
export type ChosenSound = v.InferOutput<typeof ChosenSound>;

export interface PropSound extends Pick<Hal, 'speaker' | 'outputs'> {
  /** Without an earpiece, secrets go behind a cover on the screen. */
  readonly hasEarpiece: boolean;
  /** Says what is wrong with the sound, while anything is. `useCovers` goes on with secrets on the screen. */
  notice(useCovers: () => void): HTMLElement;
  close(): void;
}

/** A browser's sound outputs. */
export interface SoundDesk {
  choose(stage: Stage, inputs: Pick<Hal, 'buttons' | 'link' | 'light'>): Promise<ChosenSound>;
  open(chosen: ChosenSound, stage: Pick<Stage, 'language' | 'words'>): PropSound;
}
