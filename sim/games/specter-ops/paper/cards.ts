import {
  type CastMember,
  GEAR,
  GEAR_CARDS,
  HUNTERS,
  IDENTITIES,
  SUPPLY_DECK,
  VEHICLES,
} from '../../../../firmware/games/specter-ops/cast.js';
import {
  CARD_MIDDLE,
  cardBack,
  cardFrame,
  cardPicture,
  cardSheets,
} from '../../../paper/poker-cards.js';
import { BLACK, type Shape, boldCentred } from '../../../paper/drawing.js';
import type { Page, PrintJob } from '../../../paper/kit.js';
import type { SpecterPaperWords } from '../words.js';
import { CAST_ICONS, MARKER_ICONS } from './icons.js';
import { HUNTER_COLOURS, SIDE_COLOURS } from './map-art.js';

/** `foot` says what kind of card it is, and then anything more. */
function card(
  id: CastMember,
  colour: string,
  [kind, ...notes]: readonly [string, ...string[]],
  job: PrintJob<SpecterPaperWords>,
): Shape[] {
  const { type, words, inkSaver } = job;
  const [name, effect] = words.cast[id];
  const ink = inkSaver ? BLACK : colour;
  const foot = boldCentred(3.8, ink);
  return [
    ...cardFrame(name, ink, job),
    ...cardPicture(CAST_ICONS[id], 17, ink, job),
    ...type.paragraph(effect, { x: CARD_MIDDLE, y: 59.5 }, { size: 4, anchor: 'middle' }, 50)[0],
    type.line(notes.join('. '), { x: CARD_MIDDLE, y: 75.5 }, { ...foot, bold: false }, 52),
    type.line(kind.toUpperCase(), { x: CARD_MIDDLE, y: 81 }, foot, 52),
  ];
}

export function cardPages(job: PrintJob<SpecterPaperWords>): Page[] {
  const { title, kinds, charges, only, cast, cardBack: motto } = job.words;
  const packed = GEAR.filter((gear) => !GEAR_CARDS[gear].supplyOnly).map((gear) => {
    const { only: owner, charges: count } = GEAR_CARDS[gear];
    const limit = owner ? [`${only} ${cast[owner][0]}`] : [];
    return card(gear, '#0d7285', [kinds.gear, `${charges} ${count}`, ...limit], job);
  });
  const faces = [
    ...HUNTERS.map((hunter) => card(hunter, HUNTER_COLOURS[hunter], [kinds.hunter], job)),
    ...IDENTITIES.map((agent) => card(agent, SIDE_COLOURS.agent, [kinds.agent], job)),
    ...VEHICLES.map((vehicle) => card(vehicle, SIDE_COLOURS.vehicle, [kinds.vehicle], job)),
    ...packed,
    ...SUPPLY_DECK.map((gear) => card(gear, '#9a6400', [kinds.supply, `${charges} 1`], job)),
  ];
  return cardSheets(faces, cardBack([title, motto], MARKER_ICONS.objective, '#a9c7f5', job), job);
}
