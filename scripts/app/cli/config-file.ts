import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { InputError, oneOf, printable, shaped } from '../../../firmware/cartridge/input-error.js';
import { DEFAULT_WIRING, type Wiring } from '../../../hal/shared/wiring.js';
import type { OutputNames } from '../../../hal/sound-card/choose.js';
import { decodeText, readText } from '../../../sim/files/text.js';
import { type WiringText, rewired } from '../../../sim/files/wiring.js';
import { parseYaml } from '../../../sim/files/yaml.js';
import type { Flags } from '../../../sim/manifest/flags.js';
import { Failure } from './failure.js';
import { fileTrouble } from './files.js';
import { SETTINGS, type Setting, type SettingFlags, keyOf } from './flags.js';
import { GAME_FLAGS, houseRuleLists } from './game-flags.js';

const CONFIG_VERSION = 1;

export interface Config {
  readonly port?: string;
  readonly wiring: Wiring;
  /** The other settings, which mean just what their flags do. */
  readonly flags?: SettingFlags;
  /** `game`, `houseRules` and the games' own options, as they would be typed. Each game takes those that it has. */
  readonly table?: Flags;
}

export const CONFIG_TEMPLATE = `# Spy Phone's settings. "spy-phone doctor" can fill them in. Flags win over this file.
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

${houseRuleLists()
  .map((line) => `# ${line}.`)
  .join('\n')}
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

function schemaOf({ value, isRepeatable }: Setting): v.GenericSchema {
  return v.nullish(isRepeatable ? list : value ? word : yesOrNo);
}

const SCHEMAS = {
  ...Object.fromEntries(
    Object.entries(SETTINGS).map(([name, each]) => [keyOf(name), schemaOf(each)]),
  ),
  version: v.nullish(word),
  // In a file, these may have a shape that a flag has not.
  pins: v.nullish(words),
  active: v.nullish(v.union([word, words], 'should be low or high')),
  game: v.nullish(word),
  'house-rules': v.nullish(v.union([word, v.array(word)], 'should be a list of rules')),
};

function withoutBlanks<Value>(values: Record<string, Value>): Record<string, NonNullable<Value>> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => (value ?? '') !== ''),
  ) as never;
}

export function readConfig(bytes: Uint8Array): Config {
  const data = shaped(
    v.record(v.string(), v.unknown(), 'should be settings, one "name: value" a line'),
    (decodeText(bytes).trim() ? parseYaml(readText(bytes)) : undefined) ?? {},
  );
  if (Number(data.version) > CONFIG_VERSION)
    throw new InputError('it was written by a newer Spy Phone. Update Spy Phone.');
  const optionSchemas = Object.fromEntries(
    GAME_FLAGS.map(({ name }) => [name, v.nullish(flagText)]),
  );
  const keys = Object.keys({ ...SCHEMAS, ...optionSchemas });
  const written = Object.fromEntries(
    Object.entries(data).map(([key, value]) => [oneOf('setting', key, keys), value]),
  );
  const file = shaped(v.object(SCHEMAS), written);
  const options = shaped(v.object(optionSchemas), written);
  const values: Record<string, unknown> = file;
  const settings: Omit<SettingFlags, keyof WiringText> & WiringText = Object.fromEntries(
    Object.keys(SETTINGS).map((name) => [name, values[keyOf(name)] ?? undefined]),
  );
  const { inputs, port, pins, active, dock, pullUps, ...flags } = settings;
  return {
    port: port?.toLowerCase() === 'auto' ? undefined : port,
    wiring: rewired(DEFAULT_WIRING, { inputs, pins, active, dock, pullUps }),
    flags: withoutBlanks(flags),
    table: {
      ...withoutBlanks({ ...options, game: file.game }),
      houseRules: file['house-rules']?.toString(),
    },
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

export function saveSettings(file: string, settings: Readonly<Record<string, unknown>>): void {
  try {
    const bytes = existsSync(file) ? readFileSync(file) : new Uint8Array();
    const before = decodeText(bytes).trim() ? readText(bytes) : CONFIG_TEMPLATE;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, withSettings(before, settings), { flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw new Failure(fileTrouble(file, error));
  }
  console.log(`Saved in ${printable(file)}.`);
}

export function saveOutputs(file: string, { loud, ear }: OutputNames): void {
  saveSettings(file, { ...(loud && { 'audio-device': loud }), ...(ear && { 'ear-device': ear }) });
}
