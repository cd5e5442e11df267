import type { Clock } from '../ports/clock.js';

/** A hidden tab's timers are slowed to one a second, or one a minute. A worker's are not. */
export function workerClock(): Clock {
  const worker = new Worker('clock-worker.js');
  const tasks = new Map<number, () => void>();
  let last = 0;
  worker.onmessage = ({ data: id }: MessageEvent<number>) => {
    const task = tasks.get(id);
    tasks.delete(id);
    task?.();
  };
  return {
    now: () => performance.now(),
    after(ms, task) {
      const id = ++last;
      tasks.set(id, task);
      worker.postMessage([id, ms]);
      return () => void tasks.delete(id);
    },
  };
}
