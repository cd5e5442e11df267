/** Each release lists its own files in this one, so any release can check the copy of another. */
export const FILE_LIST = 'files.json';

export const cacheNameOf = (scope: string, release: string): string =>
  `spy-phone ${scope} ${release}`;

/** Oldest first. The oldest is served, so a game ends on the release that it began on. */
export async function releasesIn(scope: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheNameOf(scope, '')));
}

export async function missingFrom(cache: Cache, files: readonly string[]): Promise<string[]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return files.filter((file) => !held.has(new URL(file, location.href).href));
}

/** Any app on the same host can empty a cache. `unlisted` is what one must hold if it has no list. */
export async function isWhole(name: string, unlisted: string = FILE_LIST): Promise<boolean> {
  const cache = await caches.open(name);
  const files = (await (await cache.match(FILE_LIST))?.json()) as string[] | undefined;
  return (await missingFrom(cache, files ?? [unlisted])).length === 0;
}
