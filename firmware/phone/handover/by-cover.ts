import { type PublicLine, type SecretLine, tip } from '../../cartridge/line.js';
import type { Call, Message, Prompt } from '../../cartridge/prompt.js';
import type { Asker, Exchange, ExchangeHost, Waiting } from '../exchanges/exchange.js';
import { openQuestion } from '../prompter.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Lull } from '../timing.js';
import type { Work } from '../work-queue.js';
import { Handover, type HandoverIntent, type MakeHandover } from './handover.js';

const COVERED: Waiting<never> = { kind: 'secret', step: 'lift' };
const TAP_THE_COVER: readonly PublicLine[] = [phoneLine('lift-phone')];
const TAP_DONE = phoneLine('put-back');

/** A screen keeps a secret on a sheet, behind a cover that only a tap on it opens. No button does. */
class ByCover extends Handover {
  /** Whose cover has been tapped, unless the screen has been hidden since. */
  #reachedFor: string | undefined;
  #forgetSheet = (): void => {};

  introduce(): readonly PublicLine[] {
    return [];
  }

  override receive(intent: HandoverIntent): void {
    if (intent.do !== 'reveal') return super.receive(intent);
    const { ear, announcer, prompter, input } = this.parts;
    this.#reachedFor = intent.player;
    return input(() => {
      announcer.skipAll();
      return ear.docked ? prompter.exchange?.sheet?.open() : undefined;
    });
  }

  async ask<Answer>(prompt: Prompt<Answer>, player: string, asker: Asker<Answer>): Promise<void> {
    const { ear, prompter } = this.parts;
    const isPrivate = prompt.kind === 'message' || prompt.atEar !== undefined;
    // A sheet lasts through one private turn, to its message. Any other move is for the table to see.
    if (!isPrivate || !prompter.main?.atEar || player !== ear.holder) this.#shut();
    else if (prompt.kind === 'message') await asker.beginSecret?.();
    prompter.ask(prompt, asker, (host) => {
      if (prompt.kind === 'message') return this.#message(prompt, host);
      const question = openQuestion(prompt, host);
      if (!prompt.atEar) return question;
      const cover = this.#cover(prompt.atEar, async () => {
        await host.beginSecret?.();
        if (this.#uncover(player)) question.ask();
      });
      return { ...cover, inPrivate: question };
    });
  }

  tell(player: string, secrets: readonly SecretLine[]): void {
    const { ear, announcer, prompter } = this.parts;
    function show(): void {
      announcer.prompt(secrets);
      prompter.resume();
    }
    if (ear.holder === player) return show();
    // A secret that is waiting has its own cover, and its sheet holds these too.
    if (prompter.main?.atEar) return prompter.resume();
    const open = (): void => (this.#uncover(player) ? show() : undefined);
    const cover = this.#cover({ player, lines: TAP_THE_COVER }, open);
    return prompter.openOver({ ...cover, press: () => prompter.resume() });
  }

  override holdClue(tableSoFar: unknown, goOn: () => Work): void {
    const { prompter, input } = this.parts;
    const held: Exchange = {
      tableSoFar,
      ask() {},
      take: goOn,
      async press(press) {
        await goOn();
        // Someone who types ahead has begun their next code.
        if (press.button !== 'enter') await prompter.exchange?.press(press);
      },
      lull(lull) {
        if (lull === 'go-on') input(() => (prompter.exchange === held ? goOn() : undefined));
      },
      waiting: () => ({ kind: 'secret', step: 'press-enter' }),
    };
    prompter.ask({ kind: 'list', ask: [], choices: [] }, { answer: goOn }, () => held);
  }

  /** Someone who is reading or thinking is silent too, so silence shuts nothing. */
  lull(lull: Lull): void {
    if (lull !== 'seal-secret' && lull !== 'close-menu') this.parts.prompter.lull(lull);
  }

  close(): void {
    this.#reachedFor = undefined;
    this.#shut();
  }

  #shut(): void {
    if (this.parts.ear.docked) return;
    // Even a read-back would tell the table which card was tried.
    this.#forgetSheet();
    this.parts.ear.dock();
  }

  /** Refuses unless this player's cover is the one that was tapped. */
  #uncover(player: string): boolean {
    const { ear, captions } = this.parts;
    if (this.#reachedFor !== player) return false;
    this.#reachedFor = undefined;
    this.#forgetSheet = captions.mark();
    ear.lift();
    return ear.openTo(player);
  }

  #cover({ player, lines }: Call, open: () => Work): Exchange {
    const { announcer } = this.parts;
    return {
      atEar: player,
      ask: () => announcer.prompt(lines),
      press: () => announcer.prompt(TAP_THE_COVER),
      waiting: () => COVERED,
      sheet: { player, open },
    };
  }

  #message<Answer>(
    { call: { player, lines }, secrets, answer }: Message<Answer>,
    host: ExchangeHost<Answer>,
  ): Exchange {
    const { announcer, ear } = host;
    const isOpen = (): boolean => ear.holder === player;
    let isRead = false;
    function ask(): void {
      if (!isOpen()) return announcer.prompt(isRead ? [TAP_DONE] : lines);
      // Text that has been shown counts as heard.
      isRead = true;
      announcer.whisper(secrets, [tip(TAP_DONE)], () => {});
    }
    return {
      ask,
      atEar: player,
      press: () => (isOpen() || isRead ? ask() : announcer.prompt(TAP_THE_COVER)),
      waiting: () => (isOpen() ? { kind: 'secret', step: 'put-back' } : COVERED),
      sheet: {
        player,
        open: async () => {
          if (!isRead) await host.beginSecret?.();
          if (this.#uncover(player)) ask();
        },
        message: {
          secrets,
          isRead: () => isRead,
          pass: () => (isRead ? host.answer(answer) : ask()),
        },
      },
    };
  }
}

export const byCover: MakeHandover = (parts) => {
  parts.words.areForTouch = true;
  return new ByCover(parts, { hasEarpiece: false });
};
