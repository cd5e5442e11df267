import { quote } from '../../../cartridge/input-error.js';
import { type BoardFindings, boardFault } from './faults.js';
import { type DraftPart, about } from './subjects.js';

export const UNNAMED = 'Custom board';
const LONGEST_NAME = 80;

/** Names end up on screens and in speech, so nothing in them may act as a command. */
export function tidyName(name: string | undefined): string {
  return (name ?? '')
    .normalize('NFC')
    .replace(/[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
}

export function checkedName(
  entry: DraftPart & { readonly name?: string },
  otherwise: string,
  { problems }: BoardFindings,
): string {
  const name = tidyName(entry.name) || otherwise;
  if (tidyName(entry.name).length > LONGEST_NAME) {
    problems.push(
      boardFault(
        'long-name',
        { ...about([entry]), name, limit: LONGEST_NAME },
        `the name ${quote(name)} is too long. Keep it to ${LONGEST_NAME} characters.`,
      ),
    );
  }
  return name;
}
