import { isSame } from '../../../firmware/cartridge/lists.js';
import type { Shape } from '../../paper/drawing.js';
import type { Box, Point } from '../../paper/geometry.js';
import type { Page } from '../../paper/kit.js';
import { toSvg } from '../../paper/svg.js';
import { element } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import { tapButton } from '../taps.js';
import type { PageWords } from '../words.js';
import { type Framing, type Pose, type Shot, frameFor } from './camera.js';
import { followFingers } from './fingers.js';
import { Pieces, isStill } from './pieces.js';

export interface Art extends Page {
  /** Room round it, for pieces that stand beside it. */
  readonly margin: number;
  /** The closest that it can be zoomed. */
  readonly most: number;
  readonly label: string;
}

export interface MapParts {
  readonly words: PageWords;
  /** `reach` is half a fingertip, in the art's units. */
  readonly onTap: (at: Point | undefined, reach: number, down: Event) => void;
  readonly showKey: () => void;
  /** From this width up, the whole board is shown in place of following the play. */
  readonly wholeFromPx?: number;
}

const MIDDLE: Point = { x: 0, y: 0 };
const FINGERTIP_PX = 44;
const GLIDE = { duration: 500, easing: 'ease-in-out' };
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 80, y: 0 },
  ArrowRight: { x: -80, y: 0 },
  ArrowUp: { x: 0, y: 80 },
  ArrowDown: { x: 0, y: -80 },
};

/** A board that pans, zooms and follows the play: its art, marks that come and go, and pieces. */
export class GameMap {
  readonly node: HTMLElement;
  readonly art = element('div', { class: 'art' });
  readonly pieces = new Pieces();
  /** For a few words or dice, over the top of the map. */
  readonly banner = element('div', { class: 'banner' });
  readonly #marks = element('div', { class: 'marks' });
  // Two layers, so that a pan moves pixels that are drawn already.
  readonly #zoomed = element('div', { class: 'zoomed' }, this.art, this.#marks, this.pieces.node);
  readonly #panned = element('div', { class: 'panned' }, this.#zoomed);
  readonly #window = element('div', { class: 'window', role: 'img', tabindex: '0' }, this.#panned);
  readonly #wholeFromPx: number;
  #size = { width: 0, height: 0 };
  #drawn: Art | undefined;
  #marked = '';
  #glides: readonly Animation[] = [];
  #pose: Pose = {};
  /** Where the table left the map, while one player has it in private. */
  #publicPose: Pose | undefined;

  constructor({ words, onTap, showKey, wholeFromPx = Infinity }: MapParts) {
    this.#wholeFromPx = wholeFromPx;
    const control = (icon: string, label: string, action: () => void): HTMLElement =>
      tapButton({ 'aria-label': label }, [iconOf(icon)], action);
    this.node = element(
      'section',
      { class: 'map', 'aria-label': words.map },
      this.#window,
      this.banner,
      element(
        'div',
        { class: 'controls' },
        control(PAGE_ICONS.key, words.key, showKey),
        control(PAGE_ICONS.less, words.zoomOut, () => this.#drag(MIDDLE, MIDDLE, 1 / 1.5, true)),
        control(PAGE_ICONS.more, words.zoomIn, () => this.#drag(MIDDLE, MIDDLE, 1.5, true)),
      ),
    );
    followFingers(this.#window, {
      drag: (from, to, factor) => this.#drag(from, to, factor, false),
      tap: (at, down) => {
        const { centre, scale } = this.#frame();
        const point = { x: centre.x + at.x / scale, y: centre.y + at.y / scale };
        // What is under the finger now is not what will be there when the map comes to rest.
        onTap(this.#isGliding ? undefined : point, FINGERTIP_PX / 2 / scale, down);
      },
    });
    this.#window.addEventListener('keydown', ({ key }) => {
      const step = ARROWS[key];
      if (step) this.#drag(MIDDLE, step, 1, true);
    });
    new ResizeObserver(([entry]) => {
      this.#size = entry?.contentRect ?? this.#size;
      this.#move(this.#pose, this.#isGliding);
    }).observe(this.#window);
  }

  get #isGliding(): boolean {
    return this.#glides.some(({ playState }) => playState === 'running');
  }

  draw(art: Art): void {
    const { shapes, width, height, label } = (this.#drawn = art);
    this.art.innerHTML = toSvg(shapes, width, height);
    Object.assign(this.#zoomed.style, { width: `${width}px`, height: `${height}px` });
    this.#window.setAttribute('aria-label', label);
    this.pieces.show([]);
    this.#move({}, false);
  }

  mark(shapes: readonly Shape[]): void {
    const svg = toSvg(shapes, this.#drawn?.width ?? 0, this.#drawn?.height ?? 0);
    if (svg !== this.#marked) this.#marks.innerHTML = this.#marked = svg;
  }

  /** The same shot again leaves the map where a finger has put it. */
  follow(shot: Shot): void {
    const { shot: last, scale } = this.#pose;
    if (!isSame(shot, last)) this.#move({ shot, scale }, last !== undefined);
  }

  /** Where one player has looked is a secret too, so the map jumps back when they have finished. */
  setPrivate(isPrivate: boolean): void {
    if (!isPrivate && this.#publicPose) this.#move(this.#publicPose, false);
    this.#publicPose = isPrivate ? (this.#publicPose ?? this.#pose) : undefined;
  }

  #frame(): Framing {
    const { width = 1, height = 1, margin = 0 } = this.#drawn ?? {};
    const art: Box = {
      x: -margin,
      y: -margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    };
    const shot = this.#size.width < this.#wholeFromPx ? this.#pose.shot : undefined;
    return frameFor({ ...this.#pose, shot }, art, this.#size);
  }

  #drag(from: Point, to: Point, factor: number, glides: boolean): void {
    const { centre, scale: was } = this.#frame();
    const scale = Math.min(Math.max(was, this.#drawn?.most ?? 1), was * factor);
    const along = (axis: 'x' | 'y'): number => centre[axis] + from[axis] / was - to[axis] / scale;
    const zoom = factor === 1 ? {} : { scale };
    this.#move({ ...this.#pose, ...zoom, centre: { x: along('x'), y: along('y') } }, glides);
  }

  #move(pose: Pose, glides: boolean): void {
    this.#pose = pose;
    const { width, height } = this.#size;
    if (width === 0 || height === 0) return;
    const { centre, scale } = this.#frame();
    const [x, y] = [width / 2 - centre.x * scale, height / 2 - centre.y * scale].map(Math.round);
    const moves = [
      { node: this.#panned, to: `translate(${x}px, ${y}px)` },
      { node: this.#zoomed, to: `scale(${scale})` },
    ].map(({ node, to }) => {
      // Asking the browser is slow, so that is left for a glide that interrupts another.
      const { transform: from } = glides && this.#isGliding ? getComputedStyle(node) : node.style;
      return { node, from, to };
    });
    for (const glide of this.#glides) glide.cancel();
    this.#glides = moves.flatMap(({ node, from, to }) => {
      node.style.transform = to;
      const isShown = glides && from !== node.style.transform && !isStill();
      return isShown ? node.animate({ transform: [from, to] }, GLIDE) : [];
    });
  }
}
