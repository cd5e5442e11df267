// The `.live.ts` files keep real time with an emulated board or a sound stream. Being one file, they take turns, and
// the other files use whatever processor time they leave. `npm run test:system -- live -t flash` runs one of them.
import { describe } from 'vitest';

for (const [file, load] of Object.entries(import.meta.glob('./*.live.ts')))
  describe(file.slice(2, -'.live.ts'.length), async () => void (await load()));
