import * as v from 'valibot';
import { at } from '../../../../firmware/cartridge/lists.js';
import { LEVELS } from '../../../../firmware/cartridge/seating/agents.js';
import { phraseText, phrasesOf } from '../../../../firmware/cartridge/wording.js';
import { gameLength } from '../../../../firmware/games/secret-weapon/dialogue/set-up.js';
import { aloud } from '../../../../firmware/games/secret-weapon/lines.js';
import { LENGTHS, type Length } from '../../../../firmware/games/secret-weapon/terms.js';
import { choice, element } from '../../../web/dom.js';
import {
  type FormParts,
  type GameForm,
  fieldset,
  recall,
  seatChoices,
  seatingOf,
  setter,
} from '../../../web/form.js';
import type { WeaponWords } from '../words.js';

const SEATS = ['out', 'player', ...LEVELS] as const;

const Choices = v.object({
  seats: v.fallback(
    v.pipe(v.array(v.picklist(SEATS)), v.length(4)),
    (): (typeof SEATS)[number][] => ['player', 'player', 'out', 'out'],
  ),
  length: v.fallback(v.picklist(LENGTHS), 'short'),
});
type Choices = v.InferOutput<typeof Choices>;

function form(
  choices: Choices,
  { page: words, spoken }: WeaponWords,
  parts: FormParts,
): HTMLElement[] {
  const { page } = parts;
  const set = setter(choices, parts);
  const { player, theGame } = page;
  const players = Math.max(2, choices.seats.filter((seat) => seat !== 'out').length);
  // The line's two phrases together are too long for a list on a mobile.
  const told = (length: Length): string[] =>
    phrasesOf(aloud('length', gameLength(length, players)), spoken).map(phraseText);
  return [
    seatChoices(page, { player }, choices.seats, (seats) => set({ seats })),
    fieldset(
      theGame,
      choice(
        words.length,
        LENGTHS.map((length) => [length, at(told(length), 0)]),
        choices.length,
        (length) => set({ length }),
      ),
      element('p', { class: 'fact' }, told(choices.length)[1]),
    ),
  ];
}

export function weaponForm(remembered: unknown): GameForm<WeaponWords> {
  const choices = recall(Choices, remembered);
  return {
    choices,
    draw: (words, parts) => form(choices, words, parts),
    config: (page) => ({ ...seatingOf(choices.seats, page), length: choices.length }),
    faults: (_, page) => ({ agents: page.tooFew }),
  };
}
