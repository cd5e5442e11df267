import type { Caption } from '../../firmware/phone/speech/captions.js';
import type { PhoneView } from '../../firmware/phone/view.js';
import { Canvas, INK, type Row, type Span, wrap } from './canvas.js';

function styled({ text, secret, fresh }: Caption): Span {
  if (secret) return { text, colour: INK.pink, bold: true };
  return fresh ? { text, bold: true } : { text, colour: INK.grey };
}

/** What was just said flows as one paragraph when there is no room for a row each. */
export function captionRows(view: PhoneView, width: number, height: number): Row[] {
  const rowEach = (captions: readonly Caption[]): Row[] =>
    captions.flatMap((caption) => wrap([styled(caption)], width));
  const current = view.captions.filter((caption) => caption.fresh || caption.secret);
  const apart = rowEach(current);
  if (apart.length > height) return wrap(current.map(styled), width);
  const earlier = view.captions.filter((caption) => !current.includes(caption));
  return [...rowEach(earlier.slice(-height)), ...apart].slice(-height);
}

/** What to do now, in terms of the keyboard. */
export function nextStep({ waiting, inMenu, docked }: PhoneView): Row {
  const hint = (text: string): Span => ({ text: ` ${text} `, colour: INK.yellow, bold: true });
  switch (waiting?.kind) {
    case 'yes-no':
      return [hint('O yes · X no')];
    case 'list': {
      if (waiting.choices.length < 2) return [hint('Press Enter')];
      return [
        hint(`X next · Enter choose${inMenu ? ' · O leave' : ''}`),
        { text: ` ${waiting.choices[waiting.selected] ?? ''} `, inverse: true },
      ];
    }
    case 'code': {
      const slots = [...waiting.typed.padEnd(waiting.length, '·')].join(' ');
      return [
        { text: ` [ ${slots} ]`, bold: true },
        hint(waiting.complete ? 'Enter to confirm' : 'type a code'),
      ];
    }
    case 'secret':
      if (waiting.step === 'listen') return [hint('Listen to the end')];
      if (docked) return [hint('Others look away. Space lifts the phone')];
      return [
        hint(waiting.step === 'put-back' ? 'Space puts the phone back' : 'Enter for your secret'),
      ];
    default:
      return [];
  }
}

export function place({ docked, confidant }: PhoneView): Span {
  if (confidant) return { text: ' TOP SECRET ', colour: INK.pink, inverse: true, bold: true };
  return docked
    ? { text: ' Phone: docked ' }
    : { text: ' Phone: lifted ', colour: INK.pink, bold: true };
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

export function handset(docked: boolean, height: number): Canvas {
  const canvas = new Canvas(HANDSET_WIDTH, height);
  const top = height - HANDSET.length - (docked ? 1 : 2);
  HANDSET.forEach((text, row) =>
    canvas.write(1, top + row, [{ text, colour: docked ? undefined : INK.pink }]),
  );
  canvas.write(0, height - 1, [{ text: '╘══ DOCK ══╛', colour: INK.grey }]);
  return canvas;
}
