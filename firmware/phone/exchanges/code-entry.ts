import { type Line, tip } from '../../cartridge/line.js';
import type { CodeChoice, CodePrompt } from '../../cartridge/prompt.js';
import { phoneLine } from '../speech/phone-lines.js';
import type { Work } from '../work-queue.js';
import type { Exchange, ExchangeHost } from './exchange.js';

/**
 * A code is judged only where it ends: at its full length, at a pause or at ENTER. Judged any sooner, its start
 * could be taken for another code, and its rest for a third.
 */
export function codeEntry<Answer>(
  prompt: CodePrompt<Answer, Line>,
  host: ExchangeHost<Answer>,
): Exchange {
  type Choice = CodeChoice<Answer, Line>;
  const { choices } = prompt;
  const wholeOf = ({ code, whole }: Choice): string => whole ?? code;
  const longest = Math.max(...choices.map((choice) => wholeOf(choice).length));
  /** The code that the next symbol adds to. */
  let typed = '';
  let readBack: Choice | undefined;
  /** A code has ended with no ENTER since. What follows may be presses too many, so it counts only if it is whole. */
  let runsOn = false;
  /** How many symbols were missing from the code that silence last cleared. They may yet be typed. */
  let missing = 0;

  const cutShort = (): Choice | undefined =>
    runsOn || typed.length === missing ? undefined : choices.find(({ code }) => code === typed);
  const fitting = (): Choice[] => choices.filter((choice) => wholeOf(choice).startsWith(typed));

  function startOver(first: readonly Line[]): void {
    typed = '';
    readBack = undefined;
    host.announcer.prompt([...first, ...prompt.ask]);
  }

  function judge(
    choice: Choice | undefined,
    after: Line[] = [tip(phoneLine('tip-confirm'))],
  ): void {
    const refusal = choice && host.refusal?.(choice.answer);
    if (!choice || refusal) return startOver(refusal ?? [prompt.unknownCode]);
    readBack = choice;
    host.announcer.prompt([choice.label, ...after]);
  }

  function type(symbol: string): void {
    typed += symbol;
    readBack = undefined;
    const choice = choices.find((each) => wholeOf(each) === typed);
    if (!choice && typed.length < longest) return;
    [typed, runsOn] = ['', true];
    judge(choice);
  }

  function giveUp(): void {
    startOver([fitting().length > 0 || runsOn ? phoneLine('code-cleared') : prompt.unknownCode]);
  }

  function enter(): Work {
    // A code that was cut short is read back and committed in one.
    if (!readBack && cutShort()) {
      judge(cutShort(), []);
      if (!readBack) return undefined;
    }
    if (readBack) return host.answer(readBack.answer);
    const quick =
      !runsOn && typed.length !== missing && choices.find((each) => each.quick === typed);
    // The ENTER that closes a refused code does not ask for the usual answer.
    const usual = !runsOn && !typed && prompt.usual;
    if (usual && usual.instant && !host.isTelling?.()) return host.answer(usual.answer);
    const meant = quick || usual;
    if (meant) judge(meant);
    else if (typed) giveUp();
    else startOver([]);
    [runsOn, missing] = [false, 0];
    return undefined;
  }

  return {
    ask() {
      runsOn = false;
      startOver([]);
    },
    press: ({ button }) => (button === 'enter' ? enter() : type(button.toUpperCase())),
    keyIn(code) {
      if (readBack?.code === code) return host.answer(readBack.answer);
      [typed, runsOn] = ['', false];
      return judge([...choices, prompt.usual].find((choice) => choice?.code === code));
    },
    docked(promptMissed) {
      // A code that was begun in the hand survives the trip to the dock.
      if (readBack) host.announcer.prompt([readBack.label]);
      else if (promptMissed && !typed) startOver([]);
    },
    lull(lull) {
      if (readBack || !typed) return;
      if (lull === 'read-back' && cutShort()) judge(cutShort());
      if (lull !== 'forget-code') return;
      missing = longest - typed.length;
      giveUp();
    },
    waiting: () => ({
      kind: 'code',
      typed: readBack?.code ?? typed,
      length:
        readBack?.code.length ??
        Math.min(
          longest,
          ...choices.filter(({ code }) => code.startsWith(typed)).map(({ code }) => code.length),
        ),
      complete: readBack !== undefined,
      choices: choices.map(({ code, label }) => ({ code, label })),
    }),
  };
}
