// A Pi's config.txt. Each edit has a comment above it, from which the line that was written can be
// worked out. Any other line is the owner's. A comment must have a line of its own.
import { type Overlay, type Pi, mayApply, overlaysOf } from './boot-reading.js';

const ADDS = '# spy-phone adds:';
const REPLACES = '# spy-phone replaces: ';
/** It ends any section that is for one model only. */
const ALL = '[all]';
const AMPLIFIER = 'dtoverlay=max98357a,no-sdmode';
const SHUTDOWN = 'dtoverlay=gpio-shutdown';
/** The bus claims GPIO 20 too, though an amplifier has no wire there. */
const I2S_PINS = [18, 19, 20, 21];

interface Swap {
  readonly old: RegExp;
  readonly fresh: (line: string) => string;
}

const NO_JACK: Swap = {
  old: /^[ \t]*dtparam=(?:.*,)?audio(?:=on)?(?![=\w])/,
  fresh: (line) => line.replace(/audio(=on)?/, 'audio=off'),
};
const NO_HDMI: Swap = {
  old: /^[ \t]*dtoverlay=vc4-kms-v3d(?!.*noaudio)/,
  fresh: (line) => `${line.trimEnd()},noaudio`,
};

interface Edit {
  /** The number of its comment's line. */
  readonly comment: number;
  /** What was written. The first release's comment did not say which of two lines it added. */
  readonly wrote: readonly string[];
  /** Where that is, unless the owner has changed it or taken it out. */
  readonly at?: number;
  readonly replaced?: string;
}

const linesOf = (text: string): string[] => text.split(/\r?\n/);
const newlineOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');
const isSection = (line: string): boolean => /^\s*\[/.test(line);
const isAll = (line: string): boolean => line.trim().startsWith(ALL);
const isSetting = (line: string): boolean => /^\s*[^\s#[]/.test(line);

function readComment(line: string): Pick<Edit, 'wrote' | 'replaced'> | undefined {
  const added = [AMPLIFIER, SHUTDOWN].filter((each) => [ADDS, `${ADDS} ${each}`].includes(line));
  if (added.length > 0) return { wrote: added };
  const replaced = line.startsWith(REPLACES) ? line.slice(REPLACES.length) : '';
  const swap = [NO_JACK, NO_HDMI].find(({ old }) => old.test(replaced));
  return swap && { wrote: [swap.fresh(replaced)], replaced };
}

/** The owner may have typed between a comment and its line, but a line in a later section is theirs. */
function editsIn(lines: readonly string[]): Edit[] {
  return lines.flatMap((line, comment) => {
    const edit = readComment(line);
    if (!edit) return [];
    const next = lines.findIndex(
      (each, index) =>
        index > comment &&
        (edit.wrote.includes(each) || readComment(each) || (isSection(each) && !isAll(each))),
    );
    return { ...edit, comment, at: edit.wrote.includes(lines[next] ?? '') ? next : undefined };
  });
}

/** The comments whose lines the owner has changed or taken out. */
export function overruled(text: string): string[] {
  const lines = linesOf(text);
  return editsIn(lines).flatMap(({ comment, at }) => (at ? [] : (lines[comment] ?? [])));
}

const isAmplifier = ({ name }: Overlay): boolean => /^(max98357a|hifiberry-dac)/.test(name);
const isShutdown = ({ name }: Overlay): boolean => name === 'gpio-shutdown';

function adding(text: string, pi: Pi, line: string, isAlike: (each: Overlay) => boolean): string {
  const wasRemoved = editsIn(linesOf(text)).some(({ wrote, at }) => !at && wrote.includes(line));
  if (wasRemoved || overlaysOf(text, pi).some(isAlike)) return text;
  return [text, `${ADDS} ${line}`, ALL, line, ''].join(newlineOf(text));
}

/** Only once, since a line that has come back was put back by the owner. */
function replacing(text: string, pi: Pi, { old, fresh }: Swap): string {
  const counts = mayApply(text, pi);
  const isDone = ({ comment, replaced = '' }: Edit): unknown =>
    counts[comment] && old.test(replaced);
  if (editsIn(linesOf(text)).some(isDone)) return text;
  const swap = (line: string): string => `${REPLACES}${line}${newlineOf(text)}${fresh(line)}`;
  return text
    .split(/(?<=\n)/)
    .map((line, index) => (counts[index] && old.test(line) ? line.replace(/.+/, swap) : line))
    .join('');
}

/** The amplifier becomes the only sound card, and so the default. */
export function withAmplifier(text: string, pi: Pi): string {
  const silenced = replacing(replacing(text, pi, NO_JACK), pi, NO_HDMI);
  return adding(silenced, pi, AMPLIFIER, isAmplifier);
}

export function withShutdownButton(text: string, pi: Pi): string {
  return adding(text, pi, SHUTDOWN, isShutdown);
}

function pinsOf(overlay: Overlay): number[] {
  const { name, parameters } = overlay;
  if (isShutdown(overlay)) return [Number(parameters.get('gpio_pin') ?? 3)];
  if (!isAmplifier(overlay)) return [];
  const hasSwitch = name === 'max98357a' && !parameters.has('no-sdmode');
  return [...I2S_PINS, ...(hasSwitch ? [Number(parameters.get('sdmode-pin') ?? 4)] : [])];
}

/** What has this GPIO, if the amplifier or the shutdown button does. */
export function takerOf(pin: number, text: string, pi: Pi): string | undefined {
  const taker = overlaysOf(text, pi).find((overlay) => pinsOf(overlay).includes(pin));
  return taker && `the ${isShutdown(taker) ? 'shutdown button' : 'amplifier'} (${taker.name})`;
}

/** Whether the settings below this `[all]` would be for one model only without it. */
function isNeeded(lines: readonly string[], all: number): boolean {
  const above = lines.slice(0, all).findLast(isSection) ?? ALL;
  const below = lines.slice(all + 1).find((line) => isSection(line) || isSetting(line));
  // Sections add up: [pi4] under [HDMI:0] means both.
  return !isAll(above) && below !== undefined && !isAll(below);
}

export function withoutEdits(text: string): string {
  const lines = linesOf(text);
  // Each keeps its own ending, and one that is taken out becomes empty.
  const kept = text.split(/(?<=\n)/);
  const reword = (index: number, line: string): void =>
    void (kept[index] = kept[index]?.replace(/.*/, () => line) ?? '');
  const remove = (index: number): void => void (kept[index] = lines[index] = '');
  for (const { comment, at, replaced } of editsIn(lines).reverse()) {
    if (replaced !== undefined) {
      // If the owner has overruled the edit, their first line lives on as a comment.
      reword(at ?? comment, at ? replaced : `#${replaced}`);
      if (at) remove(comment);
      continue;
    }
    if (at) remove(at);
    if (lines[comment + 1] === ALL && !isNeeded(lines, comment + 1)) remove(comment + 1);
    remove(comment);
    // One line ending was written before the comment.
    const isLast = kept.slice(comment).join('') === '';
    if (comment > 0 && (isLast || lines[comment - 1] === ''))
      kept[comment - 1] = lines[comment - 1] ?? '';
  }
  return kept.join('');
}
