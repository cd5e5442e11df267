import { type PublicLine, type SecretLine, afterTone } from '../../cartridge/line.js';
import type { Prompt } from '../../cartridge/prompt.js';
import type { Asker } from '../exchanges/exchange.js';
import type { Press } from '../input/gestures.js';
import { openQuestion } from '../prompter.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Lull } from '../timing.js';
import type { Work } from '../work-queue.js';
import { Handover, type HandoverIntent, type MakeHandover, type SharedScreen } from './handover.js';
import { type PickUp, privateQuestion, secretMessage } from './pick-up.js';

/** The phone is picked up and put back, and its dock says so. */
class ByDock extends Handover implements PickUp {
  readonly take: readonly PublicLine[] = [];
  readonly putBack: PublicLine = phoneLine('put-back');
  /** A press that began before this cannot open a secret. */
  #freshFrom = 0;
  inHandOf: string | undefined;

  isFresh({ at }: Press): boolean {
    return at >= this.#freshFrom;
  }

  introduce(item: readonly PublicLine[]): readonly PublicLine[] {
    return item;
  }

  override receive(intent: HandoverIntent): void {
    const { ear } = this.parts;
    if (intent.do === 'lift') this.lift(intent.at);
    else if (intent.do === 'dock') this.dock();
    else if (intent.do === 'touch-dock' && !ear.docked) ear.touchDown();
    else super.receive(intent);
  }

  ask<Answer>(prompt: Prompt<Answer>, player: string, asker: Asker<Answer>): void {
    const { hal, ear, prompter } = this.parts;
    this.inHandOf = ear.holder ?? this.inHandOf;
    // A message must not be heard before it is logged.
    if (prompt.kind === 'message' || player !== ear.holder) this.close();
    this.#freshFrom = hal.clock.now();
    prompter.ask(prompt, asker, (host) => {
      if (prompt.kind === 'message') return secretMessage(prompt, host, this);
      const question = openQuestion(prompt, host);
      return prompt.atEar ? privateQuestion(prompt.atEar, question, host, this) : question;
    });
  }

  async tell(
    player: string,
    secrets: readonly SecretLine[],
    beginSecret: () => Work,
  ): Promise<void> {
    const { ear, announcer, prompter } = this.parts;
    if (prompter.main?.sealed) return announcer.prompt([phoneLine('secret-sealed')]);
    if (!ear.openTo(player)) return announcer.prompt([phoneLine('lift-phone')]);
    // They would hold the secret that is waiting, too. At any other time a look costs no undo.
    if (prompter.main?.atEar) await beginSecret();
    announcer.prompt(afterTone(secrets));
    prompter.resume();
  }

  lull(lull: Lull): void {
    this.parts.prompter.lull(lull);
    if (lull === 'seal-secret') this.close();
  }

  close(): void {
    this.parts.ear.close();
  }

  protected lift(at: number): void {
    const { ear, prompter, input } = this.parts;
    const hasMoved = ear.docked;
    ear.lift();
    if (!hasMoved) return;
    input(() => {
      this.#freshFrom = Math.max(this.#freshFrom, at);
      this.inHandOf = prompter.main?.atEar;
      prompter.exchange?.lifted?.();
    });
  }

  protected dock(): void {
    const { ear, announcer, prompter, input } = this.parts;
    if (ear.docked) return;
    ear.dock();
    this.inHandOf = undefined;
    const promptMissed = announcer.takeMissedPrompt();
    input(() => {
      const [repeat, exchange] = [promptMissed || prompter.hasOverlay, prompter.main];
      prompter.closeOverlay();
      if (exchange?.docked) return exchange.docked(repeat);
      return repeat ? exchange?.ask() : undefined;
    });
  }
}

/** With no dock switch, ENTER answers a call to pick up, and O ends a message. */
class ByButtons extends ByDock {
  override readonly take: readonly PublicLine[] = [phoneLine('take-phone')];
  override readonly putBack: PublicLine = phoneLine('press-o');

  override pressed({ button }: Press): boolean {
    const step = this.parts.prompter.secretStep;
    if (!step || button !== (step === 'lift' ? 'enter' : 'o')) return false;
    if (step === 'lift') this.lift(this.parts.hal.clock.now());
    else this.dock();
    return true;
  }

  /** Asking is all that a player can do to say that they have the phone. */
  override tell(player: string, secrets: readonly SecretLine[], begin: () => Work): Promise<void> {
    this.parts.ear.lift();
    return super.tell(player, secrets, begin);
  }

  override finished(): void {
    this.dock();
  }
}

export function byHand(screen?: SharedScreen): MakeHandover {
  return (parts) => new (parts.hal.dock ? ByDock : ByButtons)(parts, screen);
}
