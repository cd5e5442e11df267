import { type Study, playBatch } from '../../../sim/statistics/tally.js';
import { gameNamed } from '../cli/choose-games.js';
import type { HelperBatch } from './simulate.js';

let study: Study | undefined;

async function answer(batch: HelperBatch): Promise<void> {
  // The first is kept, with all that it has worked out about its board.
  study ??= (await gameNamed(batch.game).simulation?.())?.studyOf(batch.config);
  if (!study) throw new Error(`${batch.game} cannot be simulated.`);
  process.send?.(playBatch(study, batch));
}

process.on('message', (batch: HelperBatch) => void answer(batch));
