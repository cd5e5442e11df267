import type { Command } from 'commander';
import { LANGUAGES } from '../../../voice-assets/languages.js';

export interface Setting {
  /** What its flag takes. A switch takes nothing. */
  readonly value?: string;
  /** In Markdown, for `--help` and for the manual. */
  readonly meaning: string;
  readonly byDefault?: string;
  readonly isRepeatable?: true;
  /** In the config file, it starts from that file's folder. */
  readonly isPath?: true;
  /** It has no flag. */
  readonly isFileOnly?: true;
}

const WIRING_SETTINGS = {
  inputs: {
    value: 'kind',
    meaning: "where the buttons are: `firmata` (an Arduino) or `gpio` (a Raspberry Pi's header)",
    byDefault: '`firmata`',
  },
  port: {
    value: 'path',
    meaning: "the board's serial port, or [`tcp://HOST:PORT`](extending.md#a-handset-on-wi-fi)",
    byDefault: 'find it',
  },
  pins: {
    value: 'list',
    meaning: 'pins from 2 up, or `A0` to `A5`; with `gpio`, GPIO numbers, and `battery` too',
    byDefault: '`x=2,o=3,enter=4,dock=5,light=13`; with `gpio`, 17, 27, 22, 23 and 24',
  },
  active: {
    value: 'level',
    meaning: "a pressed button's level: `low` or `high`, or for one button, `o=high`",
    byDefault: '`low`',
  },
  dock: {
    value: 'switch',
    meaning: "the dock's switch: `normally-open` (docking closes it), `normally-closed` or `none`",
    byDefault: '`normally-open`',
  },
  pullUps: { meaning: "use the chip's pull-up resistors", byDefault: '`true`', isFileOnly: true },
  emulate: { meaning: 'use an emulated Arduino, worked from the keyboard' },
  backend: {
    value: 'module',
    meaning: 'a JavaScript module with [your own inputs](extending.md), in place of an Arduino',
    isPath: true,
  },
  plugin: {
    value: 'module',
    meaning: 'a JavaScript module with [parts of your own](extending.md) (repeatable)',
    isRepeatable: true,
    isPath: true,
  },
} as const;

const SOUND_SETTINGS = {
  mute: { meaning: 'captions only' },
  audioDevice: {
    value: 'name',
    meaning: "the table's sound output, or part of its name, as the doctor lists it",
    byDefault: "the system's",
  },
  earDevice: {
    value: 'name',
    meaning:
      '[an earpiece](building.md#where-secrets-come-out) that alone plays secrets, or `none`',
    byDefault: '[a built phone asks](building.md#where-secrets-come-out)',
  },
  voice: { value: 'folder', meaning: '[your own recordings](voice.md)' },
} as const;

/** Each is a flag, a key of the config file and a row of docs/commands.md. The games add their own. */
export const SETTINGS = {
  ...WIRING_SETTINGS,
  ...SOUND_SETTINGS,
  seed: { value: 'text', meaning: 'the same seed and presses give the same game' },
  lang: {
    value: 'code',
    meaning: `the language: ${LANGUAGES.map(({ code }) => code).join(' or ')}`,
  },
  data: {
    value: 'folder',
    meaning: 'where [games](playing.md#saved-games) and settings are kept',
    isPath: true,
  },
  web: { meaning: 'show the live table on a tablet or television' },
  webPort: { value: 'number', meaning: "that page's port; 0 picks a free one", byDefault: '8008' },
  host: {
    value: 'address',
    meaning: 'where to listen, such as `0.0.0.0` for your home network',
    byDefault: '`localhost`',
  },
  idleOff: {
    value: 'minutes',
    meaning: 'say goodbye and stop after this long unused; a service then shuts the computer down',
    byDefault: '`never`',
  },
} as const satisfies Record<string, Setting>;

type Name = keyof typeof SETTINGS;

export const WIRING = Object.keys(WIRING_SETTINGS) as Name[];
export const SOUND = Object.keys(SOUND_SETTINGS) as Name[];

type ValueOf<Each> = Each extends { isRepeatable: true }
  ? readonly string[]
  : Each extends { value: string }
    ? string
    : boolean;

/** Settings as they were typed or written. Each game's own come beside them. */
export type SettingFlags = { readonly [Each in Name]?: ValueOf<(typeof SETTINGS)[Each]> } & {
  readonly game?: string;
  readonly config?: string;
};

/** `webPort` is written `web-port`. */
export const keyOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withSettingFlags(command: Command, ...names: Name[]): Command {
  for (const name of names) {
    const { value, meaning, byDefault, isRepeatable, isFileOnly }: Setting = SETTINGS[name];
    if (isFileOnly) continue;
    const text = byDefault ? `${meaning} (default: ${byDefault})` : meaning;
    const help = text.replace(/[`[]|\]\(.*?\)/g, '');
    const option = command.createOption(`--${keyOf(name)}${value ? ` <${value}>` : ''}`, help);
    command.addOption(isRepeatable ? option.argParser(repeated) : option);
  }
  return command;
}
