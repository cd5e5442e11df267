import { isDeepStrictEqual } from 'node:util';
import { type Change, type System, backupOf, changedLines } from './system.js';
import {
  type Launch,
  UNIT_NAME,
  UNIT_PATH,
  type UnitRecord,
  mayBeEdited,
  ownLines,
  readUnit,
  unitText,
  updatedUnit,
} from './unit.js';

/** For the Arduino, the sound and the header. A computer with no header lacks the last. */
const GROUPS = ['dialout', 'audio', 'gpio'];
const ENABLED = `/etc/systemd/system/multi-user.target.wants/${UNIT_NAME}`;
const BACKUP = backupOf(UNIT_PATH);

const groupsOf = (system: System, user: string): string[] =>
  [...system.groups(user)].flatMap(([name, isIn]) => (isIn ? name : []));

/** No copy ever takes the place of another. */
function nextCopy(system: System, number: number = 1): string {
  const path = `${UNIT_PATH}.copy-${number}`;
  return system.has(path) ? nextCopy(system, number + 1) : path;
}

/** What was there before the first run. */
function earlierUnit(system: System, ours: UnitRecord | undefined): UnitRecord['earlier'] {
  if (!ours) return !system.has(UNIT_PATH) ? 'none' : system.has(ENABLED) ? 'enabled' : 'disabled';
  const backedUp = system.writtenAt(BACKUP);
  if (backedUp === undefined) return 'none';
  // Version 1 did not say, but it wrote its backup first, and then the link if there was none.
  return (
    ours.earlier ?? ((system.writtenAt(ENABLED) ?? Infinity) < backedUp ? 'enabled' : 'disabled')
  );
}

/** The groups go with the unit, which is the record of them. */
export function* serviceChanges(system: System, start: Launch): Generator<Change> {
  const { user } = system;
  const before = system.read(UNIT_PATH) ?? '';
  const ours = readUnit(before);
  const missing = GROUPS.filter((name) => system.groups(user).get(name) === false);
  const record = {
    flags: start.flags,
    wrote: ownLines(user, start),
    joined: [...new Set([...(ours?.joined ?? []), ...missing.map((name) => `${user}:${name}`)])],
    earlier: earlierUnit(system, ours),
  };
  const isSame = isDeepStrictEqual([ours?.wrote, ours?.joined], [record.wrote, record.joined]);
  if (isSame && missing.length === 0 && system.has(ENABLED)) return;
  const after = isSame ? before : ours ? updatedUnit(before, ours, record) : unitText(record);
  const isOwners = !ours && system.has(UNIT_PATH);
  const copy = isOwners ? BACKUP : ours && !isSame && mayBeEdited(before) && nextCopy(system);
  yield {
    title: `Start the phone at boot, as ${user} (${UNIT_PATH})`,
    lines: [
      ...changedLines(before, after),
      ...(copy ? [`+ ${copy}, a copy of the unit as it is now`] : []),
      ...(system.has(ENABLED) ? [] : [`+ ${ENABLED}`]),
      ...missing.map((name) => `+ ${user} in the group ${name}`),
    ],
    file: UNIT_PATH,
    make() {
      if (isOwners && system.has(BACKUP)) system.move(BACKUP, nextCopy(system));
      if (copy) system.copy(UNIT_PATH, copy);
      if (after !== before) system.write(UNIT_PATH, after);
      if (missing.length > 0) system.setGroups(user, [...groupsOf(system, user), ...missing]);
      system.systemctl('daemon-reload');
      system.systemctl('enable', UNIT_NAME);
    },
  };
}

export function* serviceUndoings(system: System): Generator<Change> {
  const text = system.read(UNIT_PATH) ?? '';
  const ours = readUnit(text);
  if (!ours) return;
  const earlier = earlierUnit(system, ours);
  const copy = mayBeEdited(text) && nextCopy(system);
  const joined = ours.joined
    .map((each) => each.split(':') as [user: string, group: string])
    .filter(([user, group]) => system.groups(user).get(group));
  yield {
    title:
      earlier === 'none'
        ? 'Stop the phone, and start it at boot no more'
        : `Put your own unit back, ${earlier} as it was`,
    lines: [
      `- ${UNIT_PATH}`,
      ...(copy ? [`+ ${copy}, a copy of it, with any edits of yours`] : []),
      ...joined.map(([user, group]) => `- ${user} in the group ${group}`),
    ],
    file: UNIT_PATH,
    make() {
      if (copy) system.copy(UNIT_PATH, copy);
      system.systemctl('stop', UNIT_NAME);
      for (const [user, group] of joined)
        system.setGroups(
          user,
          groupsOf(system, user).filter((name) => name !== group),
        );
      if (earlier === 'none') {
        system.systemctl('disable', UNIT_NAME);
        system.remove(UNIT_PATH);
      } else {
        // Disabling would also take away the links that the owner's unit had.
        if (earlier === 'disabled') system.remove(ENABLED);
        system.move(BACKUP, UNIT_PATH);
      }
      system.systemctl('daemon-reload');
    },
  };
}
