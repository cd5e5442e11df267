import type { Texts } from '../../../firmware/cartridge/wording.js';
import type { WiredPart } from '../../prop/wiring-test.js';

/** Each is given a part's name from `names`, and pins as the board prints them. */
type Sentence = (name: string, pin: string) => string;

export interface WiringWords extends Texts<
  | 'picture'
  | 'pressHint'
  | 'dockFirst'
  | 'dockHint'
  | 'docked'
  | 'noDock'
  | 'lift'
  | 'liftHint'
  | 'blinking'
  | 'blinkHint'
  | 'yes'
  | 'no'
  | 'nothing'
  | 'skip'
  | 'skipAll'
  | 'trouble'
  | 'again'
  | 'without'
  | 'allWell'
  | 'allowedFor'
  | 'needsWork'
  | 'notAll'
  | 'remembered'
  | 'goOnHint'
  | 'goOn'
  | 'testAgain'
  | 'save'
  | 'whereItGoes'
  | 'absent'
  | 'reversed'
  | 'deadDock'
> {
  /** To begin a sentence. */
  readonly names: Texts<WiredPart>;
  /** Under the parts of the picture that have no letter on them. */
  readonly labels: Texts<'dock' | 'light'>;
  readonly press: (name: string) => string;
  readonly findings: Readonly<
    Record<'works' | 'skipped' | 'inverted' | 'no-signal' | 'stuck' | 'jammed' | 'dark', Sentence>
  >;
  readonly swapped: (name: string, other: string) => string;
  readonly moved: (name: string, pin: string, from: string) => string;
  readonly bouncing: (name: string, ms: number) => string;
  readonly sharedPin: (name: string, pin: string, twin: string) => string;
}
