import type { Caption } from '../../firmware/phone/speech/captions.js';
import type { PlayerView } from '../../firmware/phone/view.js';
import { Canvas, INK, type Row, type Span, widthOf } from './canvas.js';
import { wrap } from './rows.js';
import type { TerminalWords } from './words.js';

function styled({ text, secret, fresh }: Caption): Span {
  if (secret) return { text, colour: INK.pink, bold: true };
  return fresh ? { text, bold: true } : { text, colour: INK.grey };
}

/** Each caption begins a row of its own, and one that is too long for it is indented below. */
export function captionRows(captions: readonly Caption[], width: number): Row[] {
  return captions.flatMap((caption) => wrap(styled(caption), width, 2));
}

/**
 * The latest captions that fit whole, and how many that were just said do not. A secret message comes before the
 * instructions round it, which the hint repeats.
 */
export function latestCaptions(
  { captions }: PlayerView,
  width: number,
  height: number,
): { rows: Row[]; unseen: number } {
  const fresh = captions.filter((caption) => caption.fresh || caption.secret);
  const secrets = fresh.filter(({ secret }) => secret);
  const isCrowded = secrets.length > 0 && captionRows(fresh, width).length > height;
  const wanted = (isCrowded ? secrets : captions).slice(-height);
  while (wanted.length > 1 && captionRows(wanted, width).length > height) wanted.shift();
  return {
    rows: captionRows(wanted, width).slice(0, height),
    unseen: (isCrowded ? secrets : fresh).filter((caption) => !wanted.includes(caption)).length,
  };
}

/** What to do now, in terms of the keyboard. */
export function nextStep(
  { waiting, inMenu, docked }: PlayerView,
  words: TerminalWords,
  room: number,
): Row {
  const hint = (text: string): Span => ({ text: ` ${text} `, colour: INK.yellow, bold: true });
  switch (waiting?.kind) {
    case 'yes-no':
      return [
        hint(
          waiting.labels
            ? `X ${waiting.labels.x} · O ${waiting.labels.o}`
            : `O ${words.yes} · X ${words.no}`,
        ),
      ];
    case 'list': {
      if (waiting.choices.length < 2) return [hint(words.pressEnter)];
      const keys = hint(inMenu ? words.menuList : words.list);
      const both = [keys, { text: ` ${waiting.choices[waiting.selected] ?? ''} `, inverse: true }];
      // The choice is in the captions too.
      return widthOf(both) <= room ? both : [keys];
    }
    case 'code': {
      const slots = [...waiting.typed.padEnd(waiting.length, '·')].join(' ');
      return [
        { text: ` [ ${slots} ]`, bold: true },
        hint(waiting.complete ? words.confirm : words.typeCode),
      ];
    }
    case 'secret':
      if (waiting.step === 'listen') return [hint(words.listen)];
      if (docked) return [hint(words.lookAway)];
      return [hint(waiting.step === 'put-back' ? words.putBack : words.openSecret)];
    default:
      return [];
  }
}

export function place({ docked, holder }: PlayerView, words: TerminalWords): Span {
  if (holder) return { text: ` ${words.topSecret} `, colour: INK.pink, inverse: true, bold: true };
  return docked
    ? { text: ` ${words.docked} ` }
    : { text: ` ${words.lifted} `, colour: INK.pink, bold: true };
}

const HANDSET = [
  '        ╻ ',
  '╭───────┸╮',
  '│ ▒▒▒▒▒▒ │',
  '│        │',
  '│(X)  (O)│',
  '│[ENTER ]│',
  '╰────────╯',
];

export const HANDSET_WIDTH = 12;

export function handset({ docked }: PlayerView, words: TerminalWords, height: number): Canvas {
  const canvas = new Canvas(HANDSET_WIDTH, height);
  const top = height - HANDSET.length - (docked ? 1 : 2);
  HANDSET.forEach((text, row) =>
    canvas.write(1, top + row, [{ text, colour: docked ? undefined : INK.pink }]),
  );
  canvas.write(0, height - 1, [{ text: `╘══ ${words.cradle} ══╛`, colour: INK.grey }]);
  return canvas;
}
