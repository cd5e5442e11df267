import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { InputError, oneOf, shaped } from '../../firmware/cartridge/input-error.js';
import { DEFAULT_WIRING, type Wiring } from '../../hal/shared/wiring.js';
import type { Flags } from '../manifest/flags.js';
import { decodeText, readText } from './text.js';
import { rewired } from './wiring.js';
import { parseYaml } from './yaml.js';

const CONFIG_VERSION = 1;

/** Settings that mean just what the flags of the same names do. */
interface UsualFlags {
  readonly seed?: string;
  readonly lang?: string;
  readonly data?: string;
  readonly mute?: boolean;
  readonly emulate?: boolean;
  readonly backend?: string;
  readonly plugin?: readonly string[];
  readonly web?: boolean;
  readonly webPort?: string;
  readonly host?: string;
  readonly idleOff?: string;
}

export interface Config {
  readonly port?: string;
  readonly wiring: Wiring;
  readonly audioDevice?: string;
  readonly earDevice?: string;
  readonly voice?: string;
  readonly flags?: UsualFlags;
  /** `game`, `houseRules` and the games' own options, as they would be typed. Each game takes those that it has. */
  readonly table?: Flags;
}

/** `houseRules` has a line for each game that has any. */
export const configTemplate = (
  houseRules: readonly string[],
): string => `# Spy Phone's settings. "spy-phone doctor" can fill them in. Flags win over this file.
version: ${CONFIG_VERSION}

# Where the buttons are: firmata for an Arduino, or gpio for a Raspberry Pi's own header.
inputs: firmata

# The board's port, such as /dev/ttyACM0, COM3 or tcp://192.168.1.50:3030, or auto to have it found.
port: auto

# The Arduino's digital pins, from 2 up, or A0 to A5; or the Pi's GPIO numbers.
# The light may be none.
pins:
${Object.entries(DEFAULT_WIRING.pins)
  .map(([part, pin]) => `  ${part}: ${pin}`)
  .join('\n')}

# The level of a pressed button: low when it joins its pin to ground, or else high.
# Buttons may differ: { x: low, o: low, enter: high }
active: low

# The dock's micro-switch or reed switch, between its pin and ground:
# normally-open (docking closes it), normally-closed (docking opens it), or none.
dock: normally-open

# Set to false if every switch has a resistor of its own.
pull-ups: true

# The table's sound output and an earpiece for secrets, as "spy-phone doctor" lists them,
# and a folder of your own recordings. With ear-device: none, secrets share the table's output.
# audio-device: bcm2835 Headphones
# ear-device: USB Audio Device
# voice: /home/pi/our-voices

${houseRules.map((line) => `# ${line}.`).join('\n')}
# A game with none of its rules listed here has them chosen in the menu.
# house-rules: [none]

# Every other flag of "spy-phone device" is a setting too. Paths start from this file's folder.
# agents: [blackfire, goldhawk]
# board: our-town.csv
# plugin: [motor.mjs]
# web: true
# idle-off: 20
`;

const word = v.pipe(
  v.union([v.string(), v.number()], 'should be a word or a number'),
  v.transform(String),
);
const words = v.record(v.string(), word, 'should be a list of names and values');
const yesOrNo = v.pipe(
  v.union([v.boolean(), word], 'should be true or false'),
  v.transform(String),
  v.regex(/^(true|false|yes|no|on|off)$/i, 'should be true or false'),
  v.transform((text) => /^(true|yes|on)$/i.test(text)),
);
const list = v.union(
  [
    v.pipe(
      word,
      v.transform((one) => [one]),
    ),
    v.array(word),
  ],
  'should be a word or a list',
);
const flagText = v.union(
  [
    v.pipe(list, v.transform(String)),
    v.pipe(
      words,
      v.transform((pairs) => String(Object.entries(pairs).map((pair) => pair.join(':')))),
    ),
  ],
  'should be a word, a list, or names and values',
);
const ENTRIES = {
  version: v.nullish(v.pipe(word, v.transform(Number))),
  inputs: v.nullish(word),
  port: v.nullish(word),
  pins: v.nullish(words),
  active: v.nullish(v.union([word, words], 'should be low or high')),
  dock: v.nullish(word),
  'audio-device': v.nullish(word),
  'ear-device': v.nullish(word),
  voice: v.nullish(word),
  'house-rules': v.nullish(v.union([word, v.array(word)], 'should be a list of rules')),
  'pull-ups': v.nullish(yesOrNo),
  game: v.nullish(word),
  seed: v.nullish(word),
  lang: v.nullish(word),
  data: v.nullish(word),
  mute: v.nullish(yesOrNo),
  emulate: v.nullish(yesOrNo),
  backend: v.nullish(word),
  plugin: v.nullish(list),
  web: v.nullish(yesOrNo),
  'web-port': v.nullish(word),
  host: v.nullish(word),
  'idle-off': v.nullish(word),
};

function withoutBlanks<Values extends object>(
  values: Values,
): { [Key in keyof Values]?: NonNullable<Values[Key]> } {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => (value ?? '') !== ''),
  ) as never;
}

/** `gameOptions` names the games' own flags. */
export function readConfig(bytes: Uint8Array, gameOptions: readonly string[] = []): Config {
  const data = shaped(
    v.record(v.string(), v.unknown(), 'should be settings, one "name: value" a line'),
    (decodeText(bytes).trim() ? parseYaml(readText(bytes)) : undefined) ?? {},
  );
  if (Number(data.version) > CONFIG_VERSION)
    throw new InputError('it was written by a newer Spy Phone. Update Spy Phone.');
  const names = [...Object.keys(ENTRIES), ...gameOptions];
  const settings = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [oneOf('setting', key, names), value]),
  );
  const file = shaped(v.object(ENTRIES), settings);
  const optionEntries = Object.fromEntries(gameOptions.map((name) => [name, v.nullish(flagText)]));
  const options = shaped(v.object(optionEntries), settings);
  const { game, seed, lang, data: folder, mute, emulate, backend, plugin, web, host } = file;
  const flags = { seed, lang, data: folder, mute, emulate, backend, plugin, web, host };
  return {
    port: file.port?.toLowerCase() === 'auto' ? undefined : (file.port ?? undefined),
    audioDevice: file['audio-device'] ?? undefined,
    earDevice: file['ear-device'] ?? undefined,
    flags: withoutBlanks({ ...flags, webPort: file['web-port'], idleOff: file['idle-off'] }),
    table: { ...withoutBlanks({ ...options, game }), houseRules: file['house-rules']?.toString() },
    voice: file.voice ?? undefined,
    wiring: rewired(DEFAULT_WIRING, {
      inputs: file.inputs ?? undefined,
      pins: file.pins ?? undefined,
      active: file.active ?? undefined,
      dock: file.dock ?? undefined,
      pullUps: file['pull-ups'] ?? undefined,
    }),
  };
}

/** A config file's text with these settings changed, and its comments and other settings kept. */
export function withSettings(text: string, settings: Readonly<Record<string, unknown>>): string {
  const document = parseDocument(text);
  const written = Object.keys((document.toJS() as object | null) ?? {});
  for (const [key, value] of Object.entries(settings)) {
    document.set(written.find((each) => each.toLowerCase() === key) ?? key, value);
  }
  return String(document);
}
