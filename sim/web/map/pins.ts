import { type Shape, group, path } from '../../paper/drawing.js';
import { type Point, type Size, apart, clamp } from '../../paper/geometry.js';
import { element, refresh } from '../dom.js';
import { picture } from '../pictures.js';
import type { Framing } from './camera.js';

/** Something that the table must be able to find. Neighbours that share their `shapes` share a pin. */
export interface Sight {
  readonly at: Point;
  /** As a piece's. */
  readonly shapes: readonly Shape[];
}

/** For a place that can be chosen. Its pin is only an arrow, which hides no other choice. */
export const A_CHOICE: readonly Shape[] = [];

/** Its `spot` is in pixels from the middle of the window. */
interface Pin extends Sight {
  readonly spot: Point;
  readonly turn: number;
}

const RADIUS_PX = 12;
/** From the window's edge, with room for the arrow. */
const INSET_PX = 21;
const SHARED_WITHIN_PX = 130;
const SLIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => step * (2 * RADIUS_PX + 3));
const ARROW = path('M8-7l9 7-9 7Z', { fill: '#0d1422', stroke: '#fff', width: 1 });

const CHOICE_ARROW = path('M7-9l10 9-10 9Z', { fill: '#1fbf66', stroke: '#0d1422', width: 1.6 });

function pinsFor(sights: readonly Sight[], { centre, scale }: Framing, window: Size): Pin[] {
  const [across, down] = [window.width / 2, window.height / 2];
  const inside = ({ x, y }: Point, by: number): Point => ({
    x: clamp(x, by - across, across - by),
    y: clamp(y, by - down, down - by),
  });
  const pins: Pin[] = [];
  for (const sight of sights) {
    const seen = { x: (sight.at.x - centre.x) * scale, y: (sight.at.y - centre.y) * scale };
    if (apart(seen, inside(seen, RADIUS_PX - 2)) === 0) continue;
    const edge = inside(seen, INSET_PX);
    if (
      pins.some(
        ({ shapes, spot }) => shapes === sight.shapes && apart(spot, edge) < SHARED_WITHIN_PX,
      )
    )
      continue;
    const spot =
      SLIDES.flatMap((by) =>
        (edge.x === seen.x ? [] : [{ x: edge.x, y: edge.y + by }]).concat(
          edge.y === seen.y ? [] : [{ x: edge.x + by, y: edge.y }],
        ),
      )
        .map((each) => inside(each, INSET_PX))
        .find((each) => pins.every((pin) => apart(pin.spot, each) > 2 * RADIUS_PX)) ?? edge;
    const turn = (Math.atan2(seen.y - spot.y, seen.x - spot.x) * 180) / Math.PI;
    pins.push({ at: sight.at, shapes: sight.shapes, spot, turn });
  }
  return pins;
}

/** Arrows at the edge of the map, each to something that is out of sight. */
export class Pins {
  readonly node = element('div', { class: 'pins' });
  #pins: readonly Pin[] = [];

  show(sights: readonly Sight[], framing: Framing, window: Size): void {
    this.#pins = pinsFor(sights, framing, window);
    refresh(this.node, this.#pins, () =>
      this.#pins.map(({ spot, turn, shapes }) => {
        const art = group({ x: 18, y: 18 }, [
          group({ turn }, [shapes === A_CHOICE ? CHOICE_ARROW : ARROW]),
          ...shapes,
        ]);
        const node = picture([art], 36, 'pin');
        node.style.translate = `${spot.x}px ${spot.y}px`;
        return node;
      }),
    );
  }

  /** Where on the art the pin under a finger leads. Over something that can be chosen, only its arrow counts. */
  leadFrom(finger: Point, isOverChoice: boolean): Point | undefined {
    return this.#pins.find(({ spot, turn }) => {
      const angle = (turn * Math.PI) / 180;
      const tip = {
        x: spot.x + INSET_PX * Math.cos(angle),
        y: spot.y + INSET_PX * Math.sin(angle),
      };
      return apart(tip, finger) < 15 || (!isOverChoice && apart(spot, finger) < INSET_PX);
    })?.at;
  }
}
