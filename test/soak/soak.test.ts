import { expect, it } from 'vitest';
import { soak } from './soak.js';

it('survives evenings of faults in every game', async () => {
  const counts = [];
  // Each of these begins with a different game.
  for (const seed of ['ci-1', 'ci-6', 'ci-8']) {
    counts.push(
      await soak(seed, 2000).catch((cause) =>
        Promise.reject(new Error(`Repeat it with: npm run soak -- --seed ${seed}`, { cause })),
      ),
    );
  }
  expect(Object.keys(counts[0]).filter((key) => counts.every((count) => count[key] === 0))).toEqual(
    [],
  );
  expect(new Set(counts.flatMap(({ played }) => played))).toEqual(
    new Set(['trackdown', 'specter-ops', 'secret-weapon']),
  );
});
