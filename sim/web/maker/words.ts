import type { DESK_PRICES } from './box.js';

export const makerPageName = (language: string): string =>
  language === 'en' ? 'build.html' : `build-${language}.html`;

export interface MakerWords {
  /** The language's own name, for the link from the other languages' pages. */
  readonly language: string;
  readonly title: string;
  lead(dollars: number): string;
  readonly untried: string;
  readonly parts: {
    readonly title: string;
    readonly part: string;
    readonly total: string;
    readonly names: Readonly<Record<keyof typeof DESK_PRICES, string>>;
    readonly also: string;
  };
  readonly wiring: {
    readonly title: string;
    readonly described: string;
    /** By the English labels of the build guide's diagram. One that is left out stays as it is. */
    readonly labels: Readonly<Record<string, string>>;
  };
  readonly steps: {
    readonly title: string;
    readonly print: string;
    readonly then: readonly string[];
    /** It is given the label of the first screen's button. */
    connect(label: string): string;
    readonly open: string;
  };
  readonly case: {
    readonly title: string;
    readonly about: string;
    readonly builds: Readonly<Record<'usb' | 'pi', string>>;
    readonly wiring: string;
    readonly guide: string;
  };
  readonly pi: {
    readonly title: string;
    readonly about: string;
    readonly onlyHere: string;
    readonly download: string;
  };
}
