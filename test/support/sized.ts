import { inject } from 'vitest';

/**
 * How many trials an endurance test makes: all in `npm run test:system`, which runs every test file that imports
 * this one, and a tenth in `npm test` unless `few` says otherwise.
 */
export const sized = (trials, few = Math.ceil(trials / 10)) => (inject('fullSize') ? trials : few);
