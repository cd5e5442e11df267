import { isNear, nearestTo, quote } from '../../../cartridge/input-error.js';
import { MODES, type Mode } from '../terms.js';
import type { BoardDraft, DraftPath, Path, Zone } from './board.js';
import { type BoardFindings, boardFault, unknownFault } from './faults.js';
import { about } from './subjects.js';

const MODE_NAMES = new Map<string, Mode>([
  ...MODES.map((mode): [string, Mode] => [mode, mode]),
  ['sportscar', 'car'],
  ['red', 'car'],
  ['motorbike', 'motorcycle'],
  ['green', 'motorcycle'],
  ['blue', 'helicopter'],
  ['plane', 'jet'],
  ['yellow', 'jet'],
]);

function slipFor(given: string, valid: readonly string[]): string {
  const nearest = nearestTo(given, valid);
  return nearest && isNear(given, nearest) ? ` Did you mean ${quote(nearest)}?` : '';
}

/** Returns the sound paths, and beside them every pair of zones that was meant to be joined. */
export function checkPaths(
  draft: BoardDraft,
  zones: readonly Zone[],
  { problems }: BoardFindings,
): [Path[], Path[]] {
  const names = new Map(zones.map((zone) => [zone.id, zone.name]));
  const exits = new Map<string, { to: string; path: DraftPath }>();
  const paths: Path[] = [];
  const meant: Path[] = [];
  for (const path of draft.paths) {
    const { from, to, mode: modeName } = path;
    // Looking for the nearest name is slow, and a file this broken will be rewritten anyway.
    if (problems.length > 200) break;
    const strangers = [from, to].filter((id) => !names.has(id));
    for (const id of strangers) problems.push(unknownFault('zone', path, id, [...names.keys()]));
    const mode = MODE_NAMES.get(modeName.toLowerCase().replace(/[\s_-]/g, ''));
    if (!mode)
      problems.push(
        boardFault(
          'unknown-mode',
          { ...about([path]), given: modeName },
          `unknown mode ${quote(modeName)}.${slipFor(modeName, MODES)} The modes are car (red), motorcycle (green), helicopter (blue) and jet (yellow).`,
        ),
      );
    if (strangers.length === 0) meant.push({ from, to, mode: mode ?? 'jet' });
    if (strangers.length > 0 || !mode || exits.get(`${mode} ${from}`)?.to === to) continue;
    if (from === to) {
      problems.push(
        boardFault(
          'path-to-itself',
          { ...about([path]), name: names.get(from) ?? from },
          `the path leads from ${names.get(from)} to itself. Change one end.`,
        ),
      );
      continue;
    }
    for (const [end, other] of [
      [from, to],
      [to, from],
    ] as const) {
      const taken = exits.get(`${mode} ${end}`);
      if (!taken) exits.set(`${mode} ${end}`, { to: other, path });
      else if (taken.to !== other) {
        const earlier = taken.path.where ?? '';
        problems.push(
          boardFault(
            'mode-twice',
            {
              ...about([path], [taken.path]),
              zone: zoneLabel(names, end),
              mode,
              to: names.get(taken.to) ?? taken.to,
              earlier,
            },
            `${zoneLabel(names, end)} already has a ${mode} path, to ${names.get(taken.to)} (${earlier}). A mode's code must lead to one place, so give one of the two another mode.`,
          ),
        );
      }
    }
    paths.push({ from, to, mode });
  }
  return [paths, meant];
}

function zoneLabel(names: ReadonlyMap<string, string>, id: string): string {
  return `${names.get(id)} (${id})`;
}

export function checkConnected(
  draft: BoardDraft,
  zones: readonly Zone[],
  paths: readonly Path[],
  { problems }: BoardFindings,
): void {
  const islands = new Map(zones.map((zone) => [zone.id, [zone]]));
  for (const { from, to } of paths) {
    const [small = [], large = []] = [islands.get(from), islands.get(to)].sort(
      (a = [], b = []) => a.length - b.length,
    );
    if (small === large) continue;
    large.push(...small);
    for (const zone of small) islands.set(zone.id, large);
  }
  const [mainland, ...cutOff] = [...new Set(islands.values())].sort((a, b) => b.length - a.length);
  for (const island of cutOff) {
    const listed = island
      .slice(0, 5)
      .map((zone) => `${zone.name} (${zone.id})`)
      .join(', ');
    const more = island.length > 5 ? ` and ${island.length - 5} more` : '';
    const written = draft.zones.filter((zone) => island.some(({ id }) => id === zone.id));
    problems.push(
      boardFault(
        'cut-off',
        {
          ...about(written.slice(0, 1), written.slice(1)),
          zones: island.map(({ name }) => name),
          from: mainland?.[0]?.name ?? '',
        },
        `${listed}${more} cannot be reached from ${mainland?.[0]?.name}. Add a path that joins them.`,
      ),
    );
  }
}
