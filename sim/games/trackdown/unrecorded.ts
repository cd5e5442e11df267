import { standIns } from '../../../firmware/cartridge/samples.js';
import { phraseText } from '../../../firmware/cartridge/wording.js';
import type { Board } from '../../../firmware/games/trackdown/board/board.js';
import type { Phrase } from '../../../hal/ports/speaker.js';
import type { TrackdownWords } from './words.js';

/** Each name of a board that has no recording, with what the phone says in its place. */
export function unrecordedNames(
  board: Board,
  { spoken }: TrackdownWords,
  hasClip: (text: string) => boolean,
): [name: string, instead: string][] {
  const isRecorded = (phrase: Phrase): boolean =>
    hasClip(phraseText(phrase)) ||
    (typeof phrase !== 'string' && (phrase.pieces?.every(hasClip) ?? false));
  const said = (phrases: readonly Phrase[]): string =>
    phrases
      .flatMap((phrase) => (isRecorded(phrase) ? phraseText(phrase) : standIns(phrase)))
      .join(' ')
      .replace(/[.,]$/, '');
  const telling = { board, take: 0, addressed: true, forTouch: false };

  return board.continents.flatMap((continent) => {
    const unrecorded = new Map<object, [string, string]>();
    for (const zone of board.zones.filter((each) => each.continent === continent.id)) {
      // Every move names its zone, and falls back on "Go to", the continent and the number.
      const [move] = spoken.moved({ agent: 'blackfire', zone: zone.id }, telling);
      if (typeof move !== 'object') continue;
      const [, region = '', number = ''] = move.standIn;
      if (!isRecorded(region)) unrecorded.set(continent, [continent.name, said([region])]);
      if (!isRecorded(move) && zone.name !== `${continent.name} ${zone.number}`)
        unrecorded.set(zone, [zone.name, said([region, number])]);
    }
    return [...unrecorded.values()];
  });
}
