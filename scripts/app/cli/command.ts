/** What its user types to run this program. A clone has no `spy-phone`. */
export const PROGRAM_NAME =
  process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'spy-phone';

/** Rewrites each command that a message quotes. */
export const asTyped = (text: string): string =>
  text.replaceAll('"spy-phone ', `"${PROGRAM_NAME} `);
