import type { Pin, Wiring } from '../../../hal/shared/wiring.js';
import { type WiringFinding, isFault, swappedWith } from '../../prop/wiring-test.js';
import type { WiringWords } from './wiring-words.js';

export interface WiringNote {
  readonly tone: 'good' | 'noted' | 'bad' | 'untested';
  readonly text: string;
}

/** As the board prints it. */
export const pinLabel = (pin: Pin | 'none'): string => (typeof pin === 'number' ? `D${pin}` : pin);

export function toneOf(finding: WiringFinding): WiringNote['tone'] {
  if (finding.is === 'works') return 'good';
  if (finding.is === 'skipped') return 'untested';
  // A game can be played without the light.
  return isFault(finding) && finding.is !== 'dark' ? 'bad' : 'noted';
}

export function sentenceFor(finding: WiringFinding, { pins }: Wiring, words: WiringWords): string {
  const name = words.names[finding.part];
  if (finding.is === 'absent') return words.absent;
  if (finding.is === 'inverted' && finding.part === 'dock') return words.reversed;
  if (finding.is === 'bouncing') return words.bouncing(name, finding.ms);
  if (finding.is === 'moved')
    return words.moved(name, pinLabel(finding.pin), pinLabel(finding.from));
  if (finding.is === 'shared-pin')
    return words.sharedPin(name, pinLabel(finding.pin), words.names[finding.twin]);
  // The pin in the picture, since another control may have turned out to be on the usual one.
  return words.findings[finding.is](name, pinLabel(pins[finding.part]));
}

/** A sentence for each finding, and one for both halves of a swapped pair. */
export function notesOn(
  findings: readonly WiringFinding[],
  wiring: Wiring,
  words: WiringWords,
): WiringNote[] {
  return findings.flatMap((finding, index) => {
    if (swappedWith(finding, findings.slice(0, index))) return [];
    const other = swappedWith(finding, findings);
    const text = other
      ? words.swapped(words.names[finding.part], words.names[other])
      : sentenceFor(finding, wiring, words);
    const isDeadDock = finding.part === 'dock' && isFault(finding);
    return { tone: toneOf(finding), text: isDeadDock ? `${text} ${words.deadDock}` : text };
  });
}

export function headline(notes: readonly WiringNote[], words: WiringWords): string {
  const has = (wanted: WiringNote['tone']): boolean => notes.some(({ tone }) => tone === wanted);
  if (has('bad')) return words.needsWork;
  if (has('untested')) return words.notAll;
  return has('noted') ? words.allowedFor : words.allWell;
}
