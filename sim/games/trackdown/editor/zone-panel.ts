import {
  MOST_CONTINENTS,
  MOST_ZONES,
} from '../../../../firmware/games/trackdown/board/check-places.js';
import { tidyName } from '../../../../firmware/games/trackdown/board/names.js';
import { type Child, button, choice, element } from '../../../web/dom.js';
import { iconOf } from '../../../web/pictures.js';
import type { TrackdownNames } from '../words.js';
import {
  type Drawing,
  type DrawnZone,
  inContinent,
  newContinent,
  withContinent,
  withZone,
  withoutZone,
} from './drawing.js';
import { REAL_CONTINENTS, type Suggestions } from './suggestions.js';
import type { EditorWords } from './words.js';

const BIN = 'M4 7h16M9 7v-3h6v3M6 7l1 13h10l1-13M10 11v6M14 11v6';
const LIKELY_NAMES = 8;
export const NAME_LIST = 'sayable-names';

export interface ZoneParts {
  readonly words: EditorWords;
  readonly names: TrackdownNames;
  readonly suggestions: Suggestions;
  readonly change: (drawing: Drawing) => void;
}

/** Typing replaces what is there, and counts once the field is left. */
export function textField(
  label: string,
  value: string,
  onChange: (text: string) => void,
  attributes: Readonly<Record<string, string>> = {},
): HTMLInputElement {
  const input = element('input', {
    'aria-label': label,
    placeholder: label,
    maxlength: '80',
    autocomplete: 'off',
    ...attributes,
  });
  input.value = value;
  input.onfocus = () => input.select();
  input.onchange = () => onChange(input.value);
  input.onkeydown = ({ key }) => void (key === 'Enter' && input.blur());
  return input;
}

function continentFields(
  drawing: Drawing,
  zone: DrawnZone,
  { words, names, change }: ZoneParts,
): Child[] {
  const { continents } = drawing;
  const own = continents.find(({ id }) => id === zone.continent);
  const fresh = newContinent(drawing, names.continent);
  const unused = REAL_CONTINENTS.filter(
    (real) => !continents.some(({ id, name }) => id === real.id || name === real.name),
  );
  const all = [...continents, ...(continents.length < MOST_CONTINENTS ? [fresh, ...unused] : [])];
  const others = continents.filter((each) => each !== own);
  const rename = (typed: string): void => {
    const real = REAL_CONTINENTS.find(({ name }) => names.spell(name) === tidyName(typed));
    if (own)
      change(withContinent(drawing, { ...own, name: real?.name ?? (tidyName(typed) || own.name) }));
  };
  return [
    choice(
      names.continent,
      all.map((each) => [each.id, each === fresh ? words.newContinent : names.spell(each.name)]),
      zone.continent,
      (id) => change(inContinent(drawing, zone, all.find((each) => each.id === id) ?? fresh)),
    ),
    own &&
      element(
        'label',
        { class: 'field' },
        element('span', {}, words.itsName),
        textField(words.continentName, names.spell(own.name), rename),
      ),
    own &&
      choice(
        words.jumpsTo,
        [['', words.farthest], ...others.map(({ id, name }) => [id, names.spell(name)] as const)],
        own.opposite ?? '',
        (opposite) => change(withContinent(drawing, { ...own, opposite: opposite || undefined })),
      ),
  ];
}

/** The number, the name and the continent of the zone that is picked. */
export function zonePanel(drawing: Drawing, zone: DrawnZone, parts: ZoneParts): Child[] {
  const { words, names, suggestions, change } = parts;
  const rename = (name: string): void => change(suggestions.rename(drawing, zone, name));
  const number = textField(
    words.number,
    String(zone.number),
    (text) => {
      const wanted = Number(text);
      if (Number.isInteger(wanted) && wanted >= 1 && wanted <= MOST_ZONES)
        change(withZone(drawing, zone, { number: wanted }));
      else number.value = String(zone.number);
    },
    { inputmode: 'numeric', maxlength: '2', class: 'number', placeholder: '' },
  );
  const likely = suggestions
    .namesFor(drawing, zone)
    .slice(0, LIKELY_NAMES)
    .map(({ name, shown }) =>
      button(shown, () => rename(name), { 'aria-pressed': String(name === zone.name) }),
    );
  return [
    element(
      'div',
      { class: 'row' },
      number,
      textField(words.zoneName, names.spell(zone.name), rename, { list: NAME_LIST }),
      button(iconOf(BIN), () => change(withoutZone(drawing, zone.id)), {
        'aria-label': words.removeZone,
      }),
    ),
    element('div', { class: 'likely', role: 'group', 'aria-label': words.likely }, ...likely),
    ...continentFields(drawing, zone, parts),
    zone.name !== '' &&
      !suggestions.find(zone.name) &&
      element('p', { class: 'fact' }, words.unrecorded),
  ];
}
