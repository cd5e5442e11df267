import { isWhole, releasesIn } from './offline-cache.js';

export type OfflineState = 'impossible' | 'checking' | 'absent' | 'fetching' | 'ready' | 'failed';

/** The copy of the whole site that plays with no network. There is none over plain HTTP. */
export class OfflineCopy {
  readonly #workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  readonly #scope = new URL('.', location.href).href;
  #state: OfflineState = this.#workers ? 'checking' : 'impossible';
  #work: Promise<void> = Promise.resolve();
  onChange: () => void = () => {};

  get state(): OfflineState {
    return this.#state;
  }

  /** Looks at the copy, and mends one that has lost files. */
  check(): Promise<void> {
    return this.#inTurn(false);
  }

  /** Fetches whatever the copy lacks. */
  fetch(): Promise<void> {
    return this.#inTurn(true);
  }

  /** Moves to a newer release, if one has been fetched. Call it only while no game is unfinished. */
  takeUpdate(): void {
    if (!this.#workers?.controller) return;
    this.#workers.onmessage = () => location.reload();
    this.#workers.controller.postMessage('update');
  }

  #inTurn(isWanted: boolean): Promise<void> {
    const workers = this.#workers;
    if (workers && this.#state !== 'fetching')
      this.#work = this.#work
        .then(() => this.#review(workers, isWanted))
        .catch(() => this.#set('failed'));
    return this.#work;
  }

  async #review(workers: ServiceWorkerContainer, isWanted: boolean): Promise<void> {
    const hasFailed = this.#state === 'failed';
    this.#set('checking');
    const registration = await workers.getRegistration();
    // It may be that of another app, further up the same host.
    const isInstalled = registration?.scope === this.#scope && registration.active !== null;
    if (isInstalled && (await this.#isWhole())) return this.#set('ready');
    if (!isInstalled && !isWanted) return this.#set(hasFailed ? 'failed' : 'absent');
    this.#set('fetching');
    // A browser installs a worker that has not changed only if its address has.
    const { installing } = await workers.register(`service-worker.js?${crypto.randomUUID()}`);
    // Any worker can serve the copy, and one that replaces another may wait minutes for its turn.
    const ends = ['activated', 'redundant', isInstalled && 'installed'];
    while (installing && !ends.includes(installing.state))
      await new Promise((resolve) => (installing.onstatechange = resolve));
    this.#set((await this.#isWhole()) ? 'ready' : 'failed');
  }

  async #isWhole(): Promise<boolean> {
    const [served] = await releasesIn(this.#scope);
    return served !== undefined && isWhole(served);
  }

  #set(state: OfflineState): void {
    this.#state = state;
    this.onChange();
  }
}
