import { isSame } from '../../../firmware/cartridge/lists.js';
import type { Shape } from '../../paper/drawing.js';
import { type Box, type Point, apart } from '../../paper/geometry.js';
import type { Page } from '../../paper/kit.js';
import { toSvg } from '../../paper/svg.js';
import { element } from '../dom.js';
import { PAGE_ICONS, iconOf } from '../pictures.js';
import { tapButton } from '../taps.js';
import type { PageWords } from '../words.js';
import { type Framing, type Pose, type Shot, frameFor } from './camera.js';
import { followFingers } from './fingers.js';
import { Pieces, isStill } from './pieces.js';
import { Pins, type Sight } from './pins.js';

export interface Art extends Page {
  /** Room round it, for pieces that stand beside it. */
  readonly margin: number;
  /** The closest that it can be zoomed. */
  readonly most: number;
  readonly label: string;
}

/** Something on the map that a finger has taken hold of. */
export interface Grip {
  move(to: Point): void;
  drop(): void;
}

export interface MapParts {
  readonly words: PageWords;
  /** `reach` is half a fingertip, in the art's units. */
  readonly onTap: (at: Point | undefined, reach: number, down: Event) => void;
  /** Whatever it gives is dragged in place of the map. */
  readonly grab?: (at: Point, reach: number) => Grip | undefined;
  readonly showKey?: () => void;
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
  /** For a few words or dice, above the map. */
  readonly banner = element('div', { class: 'banner' });
  readonly #marks = element('div', { class: 'marks' });
  // WebKit stretches a layer's pixels where others draw it again. So at rest no layer is scaled, only
  // what is painted in it, and this one is scaled only during a glide or a pinch.
  readonly #zoomed = element(
    'div',
    { class: 'zoomed' },
    this.art,
    element('div', { class: 'overlay' }, this.#marks),
    this.pieces.node,
  );
  // A layer of its own, so that a pan moves pixels that are drawn already.
  readonly #panned = element('div', { class: 'panned' }, this.#zoomed);
  readonly #pins = new Pins();
  readonly #window = element(
    'div',
    { class: 'window', role: 'img', tabindex: '0' },
    this.#panned,
    this.#pins.node,
  );
  readonly #controls = element('div', { class: 'controls' });
  readonly #wholeFromPx: number;
  #size = { width: 0, height: 0 };
  #drawn: Art | undefined;
  #marked = '';
  #sights: readonly Sight[] = [];
  #scale = 1;
  #glides: readonly Animation[] = [];
  #pose: Pose = {};
  /** Where the table left the map, while one player has it in private. */
  #publicPose: Pose | undefined;

  constructor({ words, onTap, grab, showKey, wholeFromPx = Infinity }: MapParts) {
    this.#wholeFromPx = wholeFromPx;
    const control = (icon: string, label: string, action: () => void): HTMLElement =>
      tapButton({ 'aria-label': label }, [iconOf(icon)], action);
    this.#controls.append(
      ...(showKey ? [control(PAGE_ICONS.key, words.key, showKey)] : []),
      control(PAGE_ICONS.less, words.zoomOut, () => this.#drag(MIDDLE, MIDDLE, 1 / 1.5, true)),
      control(PAGE_ICONS.more, words.zoomIn, () => this.#drag(MIDDLE, MIDDLE, 1.5, true)),
    );
    this.node = element(
      'section',
      { class: 'map', 'aria-label': words.map },
      this.#window,
      this.banner,
      this.#controls,
    );
    let grip: Grip | undefined;
    const letGo = (): void => {
      grip?.drop();
      grip = undefined;
    };
    followFingers(this.#window, {
      land: (at) => {
        letGo();
        grip = at && grab?.(...this.#under(at));
      },
      drag: (from, to, factor) =>
        grip && factor === 1 ? grip.move(this.#under(to)[0]) : this.#drag(from, to, factor, false),
      rest: () => {
        letGo();
        if (this.#zoomed.style.transform) this.#move(this.#pose, false);
        else this.#pin();
      },
      tap: (at, down) => {
        const [point, reach] = this.#under(at);
        const isOnSight = this.#sights.some((sight) => apart(sight.at, point) < reach);
        const centre = this.#pins.leadFrom(at, isOnSight);
        if (centre) return this.#move({ ...this.#pose, centre }, true);
        // What is under the finger now is not what will be there when the map comes to rest.
        onTap(this.#isGliding ? undefined : point, reach, down);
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
    for (const { style } of [this.art, this.#marks])
      Object.assign(style, { width: `${width}px`, height: `${height}px` });
    this.#window.setAttribute('aria-label', label);
    this.pieces.show([]);
    this.#move({}, false);
  }

  /** It comes after the pieces have been shown. Each of the `sights` is pointed to while it is out of view. */
  mark(shapes: readonly Shape[], sights: readonly Sight[] = []): void {
    this.#sights = sights;
    this.#pin();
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

  #pin(): void {
    if (this.#size.width > 0)
      this.#pins.show([...this.pieces.players, ...this.#sights], this.#frame(), this.#size);
  }

  /** The point of the art under a finger, and half a fingertip in the art's units. */
  #under({ x, y }: Point): [Point, number] {
    const { centre, scale } = this.#frame();
    return [{ x: centre.x + x / scale, y: centre.y + y / scale }, FINGERTIP_PX / 2 / scale];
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
    this.#move(
      { ...this.#pose, ...zoom, centre: { x: along('x'), y: along('y') } },
      glides,
      !glides,
    );
  }

  #move(pose: Pose, glides: boolean, isHeld: boolean = false): void {
    this.#pose = pose;
    const { width, height } = this.#size;
    if (width === 0 || height === 0) return;
    const { centre, scale } = this.#frame();
    const [x, y] = [width / 2 - centre.x * scale, height / 2 - centre.y * scale].map(Math.round);
    const pan = `translate(${x}px, ${y}px)`;
    // Asking the browser is slow, so that is left for a glide that interrupts another.
    const isMidway = glides && this.#isGliding;
    const [fromPan, fromZoom] = [this.#panned, this.#zoomed].map(
      (node) => (isMidway ? getComputedStyle(node) : node.style).transform,
    );
    const zoom = (new DOMMatrix(fromZoom).a * this.#scale) / scale;
    for (const glide of this.#glides) glide.cancel();
    this.#panned.style.transform = pan;
    if (!isHeld) {
      this.#setScale(scale);
      this.#pin();
    }
    this.#zoomed.style.transform = scale === this.#scale ? '' : `scale(${scale / this.#scale})`;
    const glide = (node: HTMLElement, from: string, to: string): Animation[] =>
      glides && from !== to && !isStill() ? [node.animate({ transform: [from, to] }, GLIDE)] : [];
    this.#glides = [
      ...glide(this.#panned, fromPan ?? pan, pan),
      ...glide(this.#zoomed, `scale(${zoom})`, 'scale(1)'),
    ];
  }

  #setScale(scale: number): void {
    if (scale === this.#scale) return;
    this.#scale = scale;
    for (const { style } of [this.art, this.#marks]) style.transform = `scale(${scale})`;
    this.pieces.setScale(scale);
    // Firefox draws a changing scale roughly, and leaves it so until anything else is painted.
    const { style } = this.#controls;
    setTimeout(() => (style.zIndex = style.zIndex ? '' : '0'), 2 * GLIDE.duration);
  }
}
