import * as v from 'valibot';
import type { PublicLine } from '../../../../firmware/cartridge/line.js';
import { asLabel, textOf } from '../../../../firmware/cartridge/wording.js';
import { type CastMember, HUNTERS, VEHICLES } from '../../../../firmware/games/specter-ops/cast.js';
import { QUARRIES } from '../../../../firmware/games/specter-ops/config.js';
import { aloud } from '../../../../firmware/games/specter-ops/lines.js';
import { MAP_NAMES } from '../../../../firmware/games/specter-ops/maps.js';
import { choice, element } from '../../../web/dom.js';
import { type FormParts, type GameForm, fieldset, recall, setter } from '../../../web/form.js';
import type { SpecterWords } from '../words.js';

const Choices = v.object({
  quarry: v.fallback(v.picklist(QUARRIES), 'rookie'),
  map: v.fallback(v.picklist(MAP_NAMES), 'short'),
  first: v.fallback(v.picklist(HUNTERS), 'hawk'),
  second: v.fallback(v.picklist(HUNTERS), 'echo'),
  vehicle: v.fallback(v.picklist(VEHICLES), 'rhino'),
});
type Choices = v.InferOutput<typeof Choices>;

function form(
  choices: Choices,
  { page: words, spoken }: SpecterWords,
  parts: FormParts,
): HTMLElement[] {
  const set = setter(choices, parts);
  const say = (line: PublicLine): string => textOf(line, spoken);
  const hunters = HUNTERS.map((hunter) => [hunter, words.cast[hunter][0]] as const);
  const about = (member: CastMember): HTMLElement =>
    element('p', { class: 'fact' }, words.cast[member][1]);
  return [
    fieldset(
      words.game,
      choice(
        words.quarry,
        QUARRIES.map((quarry) => [quarry, words.quarries[quarry]]),
        choices.quarry,
        (quarry) => set({ quarry }),
      ),
      choice(
        words.map,
        MAP_NAMES.map((map) => [map, asLabel(say(aloud('map', { map })))]),
        choices.map,
        (map) => set({ map }),
      ),
      choice(`${words.hunter} 1`, hunters, choices.first, (first) => set({ first })),
      about(choices.first),
      choice(`${words.hunter} 2`, hunters, choices.second, (second) => set({ second })),
      about(choices.second),
      choice(
        words.vehicle,
        VEHICLES.map((vehicle) => [vehicle, words.cast[vehicle][0]]),
        choices.vehicle,
        (vehicle) => set({ vehicle }),
      ),
      about(choices.vehicle),
    ),
  ];
}

export function specterForm(remembered: unknown): GameForm<SpecterWords> {
  const choices = recall(Choices, remembered);
  return {
    choices,
    draw: (words, parts) => form(choices, words, parts),
    config() {
      const { first, second, ...rest } = choices;
      return { ...rest, hunters: [first, second] };
    },
    faults: ({ page }) => ({ hunters: page.same }),
  };
}
