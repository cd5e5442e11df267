import * as v from 'valibot';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import { boardFrom } from '../../../../firmware/games/trackdown/board/normal-form.js';
import { ACTIONS, MODES } from '../../../../firmware/games/trackdown/terms.js';
import { MOST_BYTES } from '../../../files/limits.js';
import { isUnnamed, usualZoneId } from './drawing.js';

const VERSION = 1;
/** Chat programs cut longer messages short. */
export const LONGEST_LINK = 16_000;

export type LinkFault = 'damaged' | 'too-large' | 'newer';

const [text, number] = [v.string(), v.number()];
const place = v.nullable(number);
/** Lists in place of keys, and positions in place of ids, so that the world still fits a QR code. */
const Packed = v.tuple([
  text,
  v.array(v.tuple([text, text, number])),
  v.array(v.tuple([number, number, text, place, place, text])),
  v.array(v.tuple([number, number, number])),
  text,
]);
type Packed = v.InferOutput<typeof Packed>;

function packed(board: Board): Packed {
  const { name, continents, zones, paths, codes } = board;
  const placeIn = (list: readonly { id: string }[], wanted: string): number =>
    list.findIndex(({ id }) => id === wanted);
  return [
    name,
    continents.map(({ id, name, opposite }) => [id, name, placeIn(continents, opposite)]),
    zones.map((zone) => [
      placeIn(continents, zone.continent),
      zone.number,
      isUnnamed(board, zone) ? '' : zone.name,
      zone.x ?? null,
      zone.y ?? null,
      zone.id === usualZoneId(zone.continent, zone.number) ? '' : zone.id,
    ]),
    paths.map(({ from, to, mode }) => [
      placeIn(zones, from),
      placeIn(zones, to),
      MODES.indexOf(mode),
    ]),
    ACTIONS.map((action) => codes[action]).join(' '),
  ];
}

function unpacked([name, regions, places, paths, codes]: Packed): Board {
  const continentAt = (index: number): string => regions[index]?.[0] ?? '';
  const zones = places.map(([region, number, name, x, y, id]) => {
    const continent = continentAt(region);
    return { id: id || usualZoneId(continent, number), continent, number, name, x, y };
  });
  return boardFrom({
    name,
    continents: regions.map(([id, name, opposite]) => ({
      id,
      name,
      opposite: continentAt(opposite),
    })),
    zones,
    paths: paths.map(([from, to, mode]) => ({
      from: zones[from]?.id,
      to: zones[to]?.id,
      mode: MODES[mode],
    })),
    codes: Object.fromEntries(ACTIONS.map((action, index) => [action, codes.split(' ')[index]])),
  });
}

/** The whole board as text that fits in an address. Deflate's checksum shows up any damage. */
export async function linkText(board: Board): Promise<string> {
  const stream = new Blob([JSON.stringify(packed(board))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  // A last letter that chat programs will not take for punctuation.
  return `${VERSION}-${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

export async function boardFromLink(link: string): Promise<Board | LinkFault> {
  if (link.length > LONGEST_LINK) return 'too-large';
  const [, version, data] = /^(\d+)-([\w-]+)z[.,)]*$/.exec(link) ?? [];
  if (Number(/^\d+(?=-)/.exec(link)) > VERSION) return 'newer';
  if (!version || !data) return 'damaged';
  let size = 0;
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
    const limited = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, out) =>
        (size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk),
    });
    const stream = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(limited);
    return unpacked(v.parse(Packed, await new Response(stream).json()));
  } catch {
    return size > MOST_BYTES ? 'too-large' : 'damaged';
  }
}
