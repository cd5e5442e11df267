import five, { type Board } from 'johnny-five';
import { setTimeout } from 'node:timers/promises';
import { printable } from '../../../firmware/cartridge/input-error.js';
import type { Audience } from '../../../firmware/phone/audience.js';
import { PluginBoard, type PluginBoardParts } from '../../../hal/johnny-five/plugin-board.js';
import type { Cancel } from '../../../hal/ports/cancel.js';
import type { Clock } from '../../../hal/ports/clock.js';
import type { Wiring } from '../../../hal/shared/wiring.js';
import { reasonOf } from '../cli/failure.js';
import type { Plugin } from '../library/plugin.js';
import type { Inputs } from './inputs.js';
import { isPlainObject, loadMakerModule } from './maker-module.js';
import { MOST_FAULTS, type Scope, currentScope, lineIn, suspect, within } from './plugin-faults.js';

type SetUp = (board: Board) => unknown;

/** One `--plugin` module. Nothing that it does wrong goes further than `onFault`. */
class RunningPlugin {
  readonly file: string;
  readonly #audience: Audience;
  readonly #onFault: (news: string) => void;
  readonly #faults = new Set<string>();
  readonly #setUps: SetUp[] = [];
  readonly #life: Scope;
  #lent: { readonly pluginBoard: PluginBoard; readonly scope: Scope } | undefined;

  constructor(file: string, audience: Audience, onFault: (news: string) => void) {
    [this.file, this.#audience, this.#onFault] = [file, audience, onFault];
    this.#life = this.#scope();
    suspect(this.#life);
  }

  get wantsBoard(): boolean {
    return this.#setUps.length > 0;
  }

  /** Those that it has used on this board. */
  get pins(): string[] {
    return this.#lent?.pluginBoard.pins ?? [];
  }

  async start(): Promise<void> {
    const returned = await within(this.#life, async () => {
      const plugin = await loadMakerModule(this.file, '{ phone, five, onBoard }').catch(
        (error: unknown) => this.#tell(reasonOf(error)),
      );
      if (!plugin) return undefined;
      const on = this.#on.bind(this) as Audience['on'];
      return (plugin as Plugin)({ phone: { on }, five, onBoard: (setUp) => this.#onBoard(setUp) });
    });
    this.#keep(this.#life, returned);
  }

  async lend(parts: Omit<PluginBoardParts, 'guard'>): Promise<void> {
    const scope = this.#scope();
    const pluginBoard = new PluginBoard({ ...parts, guard: (task) => void within(scope, task) });
    this.#lent = { pluginBoard, scope };
    await Promise.all(this.#setUps.map((setUp) => this.#setUp(setUp)));
  }

  /** Its parts are stopped first, so that they can switch off if the board is still there. */
  takeBack(): void {
    const lent = this.#lent;
    this.#lent = undefined;
    if (lent) this.#end(lent.scope);
    lent?.pluginBoard.end();
  }

  stop(): void {
    this.takeBack();
    this.#end(this.#life);
  }

  #on(...[name, listener]: Parameters<Audience['on']>): () => void {
    const scope = currentScope() ?? this.#life;
    if (typeof listener !== 'function') throw new TypeError('phone.on needs a function to call.');
    const stop = this.#audience.on(name, (event) => void within(scope, () => listener(event)));
    this.#keep(scope, stop);
    return stop;
  }

  #onBoard(setUp: SetUp): void {
    if (typeof setUp !== 'function') throw new TypeError('onBoard needs a function to call.');
    this.#setUps.push(setUp);
    void this.#setUp(setUp);
  }

  async #setUp(setUp: SetUp): Promise<void> {
    const lent = this.#lent;
    const board = await lent?.pluginBoard.board;
    if (lent && board && lent === this.#lent)
      this.#keep(lent.scope, await within(lent.scope, () => setUp(board)));
  }

  #keep(scope: Scope, returned: unknown): void {
    const hasEnded = scope !== this.#life && scope !== this.#lent?.scope;
    if (typeof returned === 'function') scope.stops.push(returned as () => unknown);
    else if (isPlainObject(returned))
      scope.report(
        `it returned { ${Object.keys(returned).join(', ')} }, which the phone would not use. A plugin may return only a function, to be called at the end.`,
      );
    if (hasEnded) this.#end(scope);
  }

  #end(scope: Scope): void {
    for (const stop of scope.stops.splice(0)) void within(scope, stop);
  }

  #scope(): Scope {
    return { file: this.file, stops: [], report: (error) => this.#report(error) };
  }

  #report(error: unknown): void {
    const line = lineIn(this.file, error);
    // This is how Johnny-Five fails when it has no board.
    const reason = reasonOf(error).replace(
      /.*\(reading 'io'\)$/,
      'make parts inside onBoard, and pass them its board.',
    );
    this.#tell(`${printable(this.file)}${line ? `, line ${line}` : ''}: ${reason}`);
  }

  #tell(news: string): void {
    if (this.#faults.has(news) || this.#faults.size >= MOST_FAULTS) return;
    this.#faults.add(news);
    this.#onFault(news);
  }
}

/** The game waits no longer than this for a plugin to start. */
const START_MS = 3000;

export interface PluginHost {
  readonly audience: Audience;
  readonly inputs: Pick<Inputs, 'link' | 'connection'>;
  readonly wiring: Wiring;
  readonly clock: Clock;
  readonly onFault: (news: string) => void;
  /** For a plugin that is still starting, and may yet work. Without it, that is a fault too. */
  readonly onSlow?: (news: string) => void;
}

export interface OpenPlugins {
  readonly all: readonly RunningPlugin[];
  readonly stop: Cancel;
}

/** Resolves with whether the work was done in time. */
async function patiently(work: Promise<void>): Promise<boolean> {
  const done = new AbortController();
  const timer = setTimeout(START_MS, false, { signal: done.signal });
  return Promise.race([work.then(() => true), timer]).finally(() => done.abort());
}

/** Starts each `--plugin` module, and lends it the board whenever there is one. */
export async function openPlugins(
  files: readonly string[],
  host: PluginHost,
): Promise<OpenPlugins> {
  const { audience, inputs, wiring, clock, onFault, onSlow = onFault } = host;
  const all = files.map((file) => new RunningPlugin(file, audience, onFault));
  const slow = new Set<RunningPlugin>();
  const withEach = (
    what: string,
    work: (plugin: RunningPlugin) => Promise<void>,
  ): Promise<unknown> =>
    Promise.all(
      all.map(async (plugin) => {
        if ((await patiently(work(plugin))) || slow.has(plugin)) return;
        slow.add(plugin);
        onSlow(
          `${printable(plugin.file)}: ${what} has not finished after ${START_MS / 1000} seconds, so the game does not wait for it. Look for an await that never ends.`,
        );
      }),
    );
  async function relend(): Promise<void> {
    const connection = inputs.connection?.();
    for (const plugin of all) plugin.takeBack();
    if (connection)
      await withEach('its onBoard function', (plugin) =>
        plugin.lend({ connection, wiring, clock }),
      );
  }
  await withEach('its start', (plugin) => plugin.start());
  const stopWatching = inputs.link?.watch(() => void relend());
  await relend();
  for (const { file } of inputs.connection ? [] : all.filter(({ wantsBoard }) => wantsBoard))
    onFault(`${printable(file)}: these inputs have no Firmata board, so onBoard is never called.`);
  return {
    all,
    stop() {
      stopWatching?.();
      for (const plugin of all) plugin.stop();
    },
  };
}
