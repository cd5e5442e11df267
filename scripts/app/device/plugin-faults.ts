import { AsyncLocalStorage } from 'node:async_hooks';
import { EventEmitter } from 'node:events';
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { printable } from '../../../firmware/cartridge/input-error.js';
import { notify, reasonOf, reportError } from '../cli/failure.js';

/** Some of a plugin's code, with every timer, promise and listener that it starts. */
export interface Scope {
  readonly file: string;
  readonly report: (error: unknown) => void;
  /** Called when the scope ends. */
  readonly stops: (() => unknown)[];
}

const scopes = new AsyncLocalStorage<Scope>();

export const currentScope = (): Scope | undefined => scopes.getStore();

/** Runs the task at once. Whatever it throws or rejects with is reported to the scope, and gives nothing. */
export async function within(scope: Scope, task: () => unknown): Promise<unknown> {
  try {
    return await scopes.run(scope, task);
  } catch (error) {
    return scope.report(error);
  }
}

/** Anything can be thrown, even a value that throws when it is looked at. */
function stackOf(error: unknown): string | undefined {
  try {
    return error instanceof Error ? String(error.stack) : undefined;
  } catch {
    return undefined;
  }
}

/** The line of this file that the error came through, if it did. */
export function lineIn(file: string, error: unknown): string | undefined {
  try {
    const path = realpathSync(file);
    const stack = stackOf(error)?.replaceAll(pathToFileURL(path).href, path);
    return stack?.split(`${path}:`)[1]?.match(/^\d+/)?.[0];
  } catch {
    return undefined;
  }
}

/** Each plugin that has been started, by its file. */
const suspects = new Map<string, Scope>();
const unplaced = new Set<string>();

/** A listener that throws at every line must not fill the log. */
export const MOST_FAULTS = 20;

export function suspect(scope: Scope): void {
  suspects.set(scope.file, scope);
}

/** Node forgets the scope before it reports a throw from some callbacks, so the stack is asked as well. */
function onStray(error: unknown): void {
  const scope = currentScope() ?? [...suspects.values()].find(({ file }) => lineIn(file, error));
  if (scope) return scope.report(error);
  // The phone's own code throws nothing but errors.
  if (stackOf(error) !== undefined || suspects.size === 0) process.exit(reportError(error));
  const news = `plugin ${printable([...suspects.keys()].join(' or '))}: ${reasonOf(error)}`;
  if (unplaced.has(news) || unplaced.size >= MOST_FAULTS) return;
  unplaced.add(news);
  notify(news);
}

type Listener = (this: unknown, ...args: unknown[]) => unknown;
type Add = (this: EventEmitter, name: string | symbol, listener: Listener) => EventEmitter;

/**
 * A listener runs in the scope of whoever emits, which for a signal, the keyboard or a shared timer is nobody's.
 * So one that a plugin adds is tied to that plugin, and its throw does not reach the emitter's other listeners.
 */
function scopeListeners(): void {
  const methods = EventEmitter.prototype as unknown as Record<string, Add>;
  /** To the file of the plugin that added each. */
  const tied = new WeakMap<object, string>();
  for (const [method, onceThrough] of [
    ['on'],
    ['addListener'],
    ['prependListener'],
    ['once', 'on'],
    ['prependOnceListener', 'prependListener'],
  ] as const) {
    const add = methods[method] as Add;
    methods[method] = function (name, listener): EventEmitter {
      const scope = currentScope();
      if (!scope || typeof listener !== 'function' || tied.has(listener))
        return add.call(this, name, listener);
      let isSpent = false;
      const guarded: Listener = (...args) => {
        if (isSpent) return undefined;
        isSpent = onceThrough !== undefined;
        if (isSpent) this.removeListener(name, guarded);
        // A plugin that emits may mean to catch the throw, which is safe if only it is listening.
        const isPrivate =
          currentScope()?.file === scope.file &&
          this.rawListeners(name).every((each) => tied.get(each) === scope.file);
        if (isPrivate) return listener.apply(this, args);
        return void within(scope, () => listener.apply(this, args));
      };
      // `off` and `listeners` know a wrapper by this property.
      tied.set(Object.assign(guarded, { listener }), scope.file);
      return onceThrough ? this[onceThrough](name, guarded) : add.call(this, name, guarded);
    };
  }
}

function scopeMicrotasks(): void {
  const queue = queueMicrotask;
  globalThis.queueMicrotask = (task): void => {
    const scope = currentScope();
    queue(scope && typeof task === 'function' ? (): void => void within(scope, task) : task);
  };
}

/** Keeps the process going through a fault in a plugin's own callbacks. Any other still ends it. Call it once. */
export function catchPluginFaults(): void {
  process.on('uncaughtException', onStray).on('unhandledRejection', onStray);
  // Johnny-Five's own frames can fill the usual ten.
  Error.stackTraceLimit = 50;
  scopeListeners();
  scopeMicrotasks();
}
