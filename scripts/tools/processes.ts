import { readFileSync } from 'node:fs';

function read(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // The process has ended.
    return '';
  }
}

/** A process and all that it has started. Linux only. */
function family(pid: number): number[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

function signal(pids: readonly number[], name: NodeJS.Signals): void {
  for (const pid of pids)
    try {
      process.kill(pid, name);
    } catch {
      // It has ended since it was listed, as the process of a closed tab does.
    }
}

/** Stops a family of processes until a task is done. */
export async function whileStopped(pid: number, task: () => Promise<unknown>): Promise<void> {
  const pids = family(pid);
  signal(pids, 'SIGSTOP');
  await task().finally(() => signal(pids, 'SIGCONT'));
}

/** Counts the pages that processes share once, divided among them. */
export function pssMiB(pid: number): number {
  const sizes = family(pid).map((each) =>
    /^Pss:\s*(\d+)/m.exec(read(`/proc/${each}/smaps_rollup`)),
  );
  return sizes.reduce((total, size) => total + Number(size?.[1] ?? 0), 0) / 1024;
}

/** The percentage of a core that a family of processes uses during a wait, with any that end meanwhile. */
export async function coreShare(pid: number, wait: () => Promise<unknown>): Promise<number> {
  const ticks = (): number =>
    family(pid)
      .flatMap((each) => read(`/proc/${each}/stat`).split(') ')[1]?.split(' ').slice(11, 15) ?? [])
      .reduce((total, count) => total + Number(count), 0);
  const [before, start] = [ticks(), performance.now()];
  await wait();
  return ((ticks() - before) * 1000) / (performance.now() - start);
}
