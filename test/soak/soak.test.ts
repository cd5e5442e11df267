import { expect, it } from 'vitest';
import { sized } from '../support/sized.js';
import { soak } from './soak.js';

it('survives evenings of faults in every game', async () => {
  const missing = new Set([
    ...['cuts', 'secrets', 'diskErrors'],
    // A short evening seldom has these.
    ...sized(['wins', 'resumes'], []),
    ...['trackdown', 'specter-ops', 'secret-weapon'],
  ]);
  // It goes on until everything has happened once, since any change to the phone reshuffles each evening.
  for (let evening = 1; evening <= 20 && missing.size > 0; evening++) {
    const seed = `ci-${evening}`;
    const { played, ...counts } = await soak(seed, sized(1000, 200)).catch((cause) =>
      Promise.reject(new Error(`Repeat it with: npm run soak -- --seed ${seed}`, { cause })),
    );
    for (const seen of [...played, ...Object.keys(counts).filter((key) => counts[key])])
      missing.delete(seen);
  }
  expect([...missing]).toEqual([]);
});
