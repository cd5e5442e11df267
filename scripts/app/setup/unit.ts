import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import { InputError, quote } from '../../../firmware/cartridge/input-error.js';
import { IDLE_STATUS } from '../device/auto-off.js';

export const UNIT_NAME = 'spy-phone.service';
export const UNIT_PATH = `/etc/systemd/system/${UNIT_NAME}`;
const VERSION = 2;

export interface Launch {
  /** Node and the command. */
  readonly command: readonly string[];
  /** They are kept from one run of `setup` to the next. */
  readonly flags: { readonly inputs?: string; readonly pins?: string; readonly config?: string };
  readonly environment: readonly string[];
}

/** What a later run must know. It is kept in the unit's last section, which systemd passes over. */
export interface UnitRecord {
  readonly flags: Launch['flags'];
  /** The lines that differ from one computer to the next, as `setup` wrote them. */
  readonly wrote: readonly string[];
  /** Who was put in which group for the phone's sake, as `user:group`. */
  readonly joined: readonly string[];
  /** The unit that was there before the first run. Version 1 did not say. */
  readonly earlier?: 'none' | 'enabled' | 'disabled';
}

/** Those of the user's that the service is given. */
export const VARIABLES = ['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'LANG'];
const OWN_LINES = [
  /^User=/,
  ...VARIABLES.map((name) => new RegExp(`^Environment="?${name}=`)),
  /^ExecStart=/,
];
const SECTION = '[X-Spy-Phone]';
const RECORD_LINE = /^(Version|AddedGroups|Inputs|Pins|Config|Wrote|Earlier|Checksum)=.*\r?\n?/gm;

function quoted(word: string): string {
  if (/\p{Cc}/u.test(word))
    throw new InputError(`a service cannot be given ${quote(word)}. Rename it.`);
  return /^[\w/.,=@-]+$/.test(word)
    ? word
    : `"${word.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}

const wordsOf = (flags: Launch['flags']): string[] =>
  Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));

/** A system's files are read and written one character to a byte. */
const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** The `:` keeps systemd from reading a `$` in a path. */
export const ownLines = (user: string, { command, flags, environment }: Launch): string[] =>
  [
    `User=${user.replaceAll('%', '%%')}`,
    ...environment.map((each) => `Environment=${quoted(each)}`),
    `ExecStart=:${[...command, ...wordsOf(flags)].map(quoted).join(' ')}`,
  ].map(asBytes);

/** The `+` runs that one line as root. */
const bodyOf = ({ wrote }: UnitRecord): string => `\
# "spy-phone setup" writes this file, and "spy-phone setup --undo" removes it.
# The game's settings belong in config.yaml.
[Unit]
Description=Spy Phone
After=sound.target
StartLimitIntervalSec=0

[Service]
${wrote.join('\n')}
StandardInput=null
Restart=always
RestartSec=2
# With the idle-off setting, this status switches the computer off.
SuccessExitStatus=${IDLE_STATUS}
RestartPreventExitStatus=${IDLE_STATUS}
ExecStopPost=+/bin/sh -c '[ "$$EXIT_STATUS" != ${IDLE_STATUS} ] || systemctl --no-block poweroff'

[Install]
WantedBy=multi-user.target

`;

const checksumOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

function recordText(record: UnitRecord): string {
  const { flags, wrote, joined, earlier } = record;
  const text = `${SECTION}
Version=${VERSION}
Earlier=${earlier}
AddedGroups=${joined.join(' ')}
Inputs=${flags.inputs ?? ''}
Pins=${encodeURI(flags.pins ?? '')}
Config=${encodeURI(flags.config ?? '')}
${wrote.map((line) => `Wrote=${line}\n`).join('')}`;
  return `${text}Checksum=${checksumOf(bodyOf(record) + text)}\n`;
}

export const unitText = (record: UnitRecord): string => bodyOf(record) + recordText(record);

/** Version 1 has no checksum, so it may always have been. */
export function mayBeEdited(text: string): boolean {
  const end = text.lastIndexOf('Checksum=');
  return text.slice(end) !== `Checksum=${checksumOf(text.slice(0, end))}\n`;
}

function partsOf(text: string): [body: string, record: string | undefined] {
  const [body = '', ...rest] = text.split(/^\[X-Spy-Phone\]\r?\n/m);
  return [body, rest.length > 0 ? rest.join('') : undefined];
}

/** Changes only the lines that `setup` now wants otherwise, so that the owner's edits still hold. */
export function updatedUnit(text: string, old: UnitRecord, fresh: UnitRecord): string {
  if (!mayBeEdited(text)) return unitText(fresh);
  const [body, record = ''] = partsOf(text);
  const lines = body.split(/\r?\n/);
  let last = lines.indexOf('[Service]');
  for (const kind of OWN_LINES) {
    const [was, now] = [old, fresh].map(({ wrote }) => wrote.find((line) => kind.test(line)));
    const at = lines.findIndex((line) => kind.test(line));
    if (at >= 0) last = now ? at : at - 1;
    if (was === now) continue;
    const line = lines[at] ?? '';
    // Such as flags that the owner added to the command.
    const more = was && line.startsWith(`${was} `) ? line.slice(was.length) : '';
    if (at >= 0) lines.splice(at, 1, ...(now ? [now + more] : []));
    else if (now) lines.splice(++last, 0, now);
  }
  return lines.join('\n') + recordText(fresh) + record.replace(RECORD_LINE, '');
}

/** Version 1 kept neither its own lines nor whose groups they were, so the unit has to show both. */
function fromVersion1(body: string, flags: Launch['flags'], groups: readonly string[]): UnitRecord {
  const lines = body.split(/\r?\n/);
  const words = asBytes(['device', ...wordsOf(flags)].map(quoted).join(' '));
  const wrote = OWN_LINES.flatMap((kind) => lines.find((line) => kind.test(line)) ?? []).map(
    (line) => (line.includes(` ${words} `) ? `${line.split(` ${words} `)[0]} ${words}` : line),
  );
  const user = /^User=(.+)/m.exec(body)?.[1];
  return { flags, wrote, joined: user ? groups.map((group) => `${user}:${group}`) : [] };
}

/** Nothing, for a unit that someone wrote by hand. */
export function readUnit(text: string = ''): UnitRecord | undefined {
  const [body, record] = partsOf(text);
  if (record === undefined) return undefined;
  const values = (key: string): string[] => record.match(new RegExp(`(?<=^${key}=).+`, 'gm')) ?? [];
  const [version, inputs, pins, config] = ['Version', 'Inputs', 'Pins', 'Config'].map(
    (key) => values(key).map((value) => unescape(value))[0],
  );
  if (Number(version) > VERSION)
    throw new InputError(`${UNIT_PATH} was written by a newer Spy Phone. Update Spy Phone.`);
  const flags = { inputs, pins, config };
  const joined = values('AddedGroups')[0]?.split(' ') ?? [];
  if (version === '1') return fromVersion1(body, flags, joined);
  const earlier = (['none', 'enabled', 'disabled'] as const).find((each) =>
    values('Earlier').includes(each),
  );
  return { flags, wrote: values('Wrote'), joined, earlier };
}
