import { sum } from '../../../firmware/cartridge/lists.js';
import { type Point, apart } from '../../paper/geometry.js';
import { SLOP_PX } from '../taps.js';

/** Points are in pixels from the middle of the node. */
export interface Handling {
  /** A finger has landed. With another down already, it has no place of its own. */
  land(at: Point | undefined): void;
  tap(at: Point, down: Event): void;
  /** What was under `from` is to be under `to`, and larger by `factor`. */
  drag(from: Point, to: Point, factor: number): void;
  /** The last finger has lifted, or the wheel has stopped. */
  rest(): void;
}

const WHEEL_REST_MS = 150;

function grip(points: readonly Point[]): { middle: Point; span: number } {
  const mean = (axis: 'x' | 'y'): number => sum(points.map((each) => each[axis])) / points.length;
  const [first, second] = points;
  return {
    middle: { x: mean('x'), y: mean('y') },
    span: first && second ? apart(first, second) : 1,
  };
}

/** Only fingers that land on the node count, so one that holds a secret open is no part of a pinch. */
export function followFingers(node: HTMLElement, handling: Handling): void {
  const fingers = new Map<number, Point>();
  let origin: Point = { x: 0, y: 0 };
  let wheeling: number | undefined;
  let tapping: PointerEvent | undefined;
  const pointOf = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  function measure(): void {
    const { x, y, width, height } = node.getBoundingClientRect();
    origin = { x: x + width / 2, y: y + height / 2 };
  }

  node.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (fingers.size === 0) measure();
    tapping = fingers.size === 0 ? event : undefined;
    handling.land(tapping && pointOf(event));
    fingers.set(event.pointerId, pointOf(event));
    node.setPointerCapture(event.pointerId);
  });
  node.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId) || (tapping && apart(tapping, event) < SLOP_PX)) return;
    tapping = undefined;
    node.classList.add('dragged');
    const before = grip([...fingers.values()]);
    const after = grip([...fingers.set(event.pointerId, pointOf(event)).values()]);
    handling.drag(before.middle, after.middle, after.span / (before.span || 1));
  });
  node.addEventListener('pointerup', ({ pointerId }) => {
    if (fingers.delete(pointerId) && tapping) handling.tap(pointOf(tapping), tapping);
  });
  node.addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId));
  node.addEventListener('lostpointercapture', () => {
    if (fingers.size > 0) return;
    node.classList.remove('dragged');
    handling.rest();
  });
  node.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  node.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      measure();
      handling.drag(pointOf(event), pointOf(event), event.deltaY < 0 ? 1.12 : 1 / 1.12);
      clearTimeout(wheeling);
      wheeling = window.setTimeout(() => handling.rest(), WHEEL_REST_MS);
    },
    { passive: false },
  );
}
