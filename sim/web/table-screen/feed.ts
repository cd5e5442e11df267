import type { HeardLine, TableView } from '../../../firmware/phone/audience.js';

export const FEED_PATH = 'events';
/** A screen that joins late is told this many. */
export const LINES_KEPT = 12;
/** The phone says that it is still there this often. */
export const FEED_BEAT_MS = 5000;

/** The server-sent events of `device --web`. `hello` begins each connection, and `full` refuses one. */
interface Feed {
  hello: null;
  beat: null;
  full: number;
  line: HeardLine;
  dock: boolean;
  table: TableView;
  clock: number | null;
}

const RETRY_MS = 1500;

export type FeedListener = { readonly [Name in keyof Feed]: (event: Feed[Name]) => void } & {
  readonly lost: () => void;
};

/** Follows the phone for good. A phone that loses power closes nothing, so silence counts as a loss too. */
export function followFeed({ lost, ...listeners }: FeedListener): void {
  const source = new EventSource(FEED_PATH);
  let silence: ReturnType<typeof setTimeout> | undefined;
  function retry(): void {
    clearTimeout(silence);
    source.close();
    lost();
    setTimeout(() => followFeed({ lost, ...listeners }), RETRY_MS);
  }
  function wait(): void {
    clearTimeout(silence);
    silence = setTimeout(retry, 3 * FEED_BEAT_MS);
  }
  source.onerror = retry;
  for (const [name, listener] of Object.entries(listeners))
    source.addEventListener(name, ({ data }: MessageEvent<string>) => {
      wait();
      listener(JSON.parse(data) as never);
    });
  wait();
}
