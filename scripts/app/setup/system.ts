import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { InputError, printable } from '../../../firmware/cartridge/input-error.js';
import { Failure, errorCode, reasonOf } from '../cli/failure.js';

/** The system's files, or a copy of them. It is read as the user, and changed through `sudo` if need be. */
export class System {
  /** Whom the phone is to run as. */
  readonly user: string = process.env.SUDO_USER ?? userInfo().username;
  readonly #root: string | undefined;

  constructor(root: string | undefined) {
    this.#root = root === undefined ? undefined : resolve(root);
    if (root !== undefined && !this.has('/etc/systemd/system'))
      throw new InputError(
        `${printable(root)} has no etc/systemd/system. Name the top of a Linux system.`,
      );
    if (root === undefined && !this.has('/run/systemd/system'))
      throw new Failure(
        'setup needs Linux with systemd, such as Raspberry Pi OS. Here, start the phone with "spy-phone device".',
      );
  }

  /** A link counts wherever it points, since one in a copy points out of the copy. */
  has(path: string): boolean {
    return this.writtenAt(path) !== undefined;
  }

  writtenAt(path: string): number | undefined {
    return lstatSync(this.#place(path), { throwIfNoEntry: false })?.mtimeMs;
  }

  /** One character to a byte, so that whatever is not changed is written back as it was. */
  read(path: string): string | undefined {
    if (!this.has(path)) return undefined;
    return existsSync(this.#place(path)) ? readFileSync(this.#place(path), 'latin1') : '';
  }

  /** A power cut leaves either the old file or the new. */
  write(path: string, text: string): void {
    const draft = `${this.#place(path)}.spy-phone-draft`;
    this.#run('dd', [`of=${draft}`, 'conv=fsync', 'status=none'], Buffer.from(text, 'latin1'));
    this.#run('mv', ['--', draft, this.#place(path)]);
  }

  /** A link stays a link, and a private file private. */
  copy(from: string, to: string): void {
    this.#run('cp', ['-aT', '--', this.#place(from), this.#place(to)]);
    this.#run('sync', ['--file-system', '--', dirname(this.#place(to))]);
  }

  move(from: string, to: string): void {
    this.#run('mv', ['-T', '--', this.#place(from), this.#place(to)]);
  }

  remove(path: string): void {
    this.#run('rm', ['-f', '--', this.#place(path)]);
  }

  /** Every group, with whether it lists this user. */
  groups(user: string): Map<string, boolean> {
    const rows = (this.read('/etc/group') ?? '').split('\n').map((row) => row.split(':'));
    return new Map(
      rows.map(([name = '', , , members = '']) => [name, members.split(',').includes(user)]),
    );
  }

  setGroups(user: string, names: readonly string[]): void {
    const place = this.#root ? ['--prefix', this.#root] : [];
    this.#run('/usr/sbin/usermod', [...place, '--groups', names.join(), '--', user]);
  }

  systemctl(order: 'enable' | 'disable' | 'stop' | 'daemon-reload', ...units: string[]): void {
    if (!this.#root) this.#run('systemctl', [order, ...units]);
    // A copy has nothing running.
    else if (order.endsWith('able'))
      this.#run('systemctl', [`--root=${this.#root}`, order, ...units]);
  }

  #place(path: string): string {
    return join(this.#root ?? '/', path);
  }

  #run(program: string, args: readonly string[], input?: Buffer): void {
    const sudo = !this.#root && userInfo().uid !== 0 ? ['sudo', '--'] : [];
    const [first = program, ...rest] = [...sudo, program, ...args];
    try {
      execFileSync(first, rest, { input, stdio: 'pipe' });
    } catch (error) {
      const { stderr } = error as { stderr?: Buffer };
      const reason =
        errorCode(error) === 'ENOENT' ? `there is no ${first}` : reasonOf(stderr ?? error).trim();
      throw new Failure(`${program} failed (${reason}). Put that right, and run setup again.`);
    }
  }
}

/** One thing to be done to the system, shown first and asked about. */
export interface Change {
  readonly title: string;
  /** As a diff has them, each beginning with + or -. */
  readonly lines: readonly string[];
  /** The file that it was worked out from. */
  readonly file: string;
  readonly make: () => void;
}

export const backupOf = (path: string): string => `${path}.before-spy-phone`;

export function changedLines(before: string = '', after: string = ''): string[] {
  const [old, fresh] = [before, after].map((text) =>
    Buffer.from(text, 'latin1').toString().split(/\r?\n/).filter(Boolean),
  ) as [string[], string[]];
  return [
    ...old.filter((line) => !fresh.includes(line)).map((line) => `- ${line}`),
    ...fresh.filter((line) => !old.includes(line)).map((line) => `+ ${line}`),
  ];
}
