import { SPY } from '../agents.js';
import { type Shape, WHITE, lineIcon, path, rect } from '../drawing.js';
import type { Printer } from '../kit.js';
import { type PanelPose, type PosedPanel, folded, poseWithin } from './folding.js';
import { CARD_HANDSET } from './handset.js';
import { hazardBars, liveryFor } from './livery.js';
import { GLUE, type Hinge, type Panel, corners, rectangle } from './net.js';

/** A ramp, open underneath. The Nano goes under its high end. */
const [LENGTH, WIDTH, LOW, HIGH] = [138, 60, 16, 34];
const SLOPE = Math.atan2(HIGH - LOW, LENGTH);
const DECK = LENGTH / Math.cos(SLOPE);
/** It goes round the ramp's low end, with `play` on each side for the thickness of the card. */
const FENCE = { length: 58, above: 13, play: 0.5 };
/** From the low end. It is under the handset's middle, so that all of the weight is on the lever. */
const SWITCH_AT = CARD_HANDSET.length / 2;
const SWITCH = { length: 20, height: 10, slot: { width: 30, height: 9 } };

const heightAt = (fromLowEnd: number): number => LOW + fromLowEnd * Math.tan(SLOPE);
const BRIDGE = { width: WIDTH - 2 * FENCE.play, at: SWITCH_AT + 3 };
const square = (panel: Panel): Hinge => ({ panel, fold: 90 });

/** A way out for a cable, in a wall's bottom edge. */
const arch = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}v-5a${radius} ${radius} 0 0 1 ${2 * radius} 0v5Z`;

export interface DockPieces {
  readonly ramp: Panel;
  readonly fence: Panel;
  /** It stands on the table, so the switch cannot sink with the deck. */
  readonly bridge: Panel;
}

function ramp({ inkSaver }: Printer): Panel {
  const { bright: fill, onBright: ink } = liveryFor(inkSaver);
  const degrees = (SLOPE * 180) / Math.PI;
  const [sin, cos] = [Math.sin(SLOPE), Math.cos(SLOPE)];
  const side = (isRight: boolean): Hinge => {
    const [near, far, lean] = isRight ? [LOW, HIGH, -sin] : [HIGH, LOW, sin];
    return square({
      outline: corners(
        [0, 0],
        [DECK, 0],
        [DECK + lean * far, cos * far],
        [lean * near, cos * near],
      ),
      fill,
      art: [hazardBars({ x: isRight ? DECK - 56 : 14, y: 9 }, 7, 10, ink)],
      edges: { 1: 'tab', 3: 'tab' },
    });
  };
  const { slot } = SWITCH;
  const middle = WIDTH / 2;
  const bridgeAt = DECK - BRIDGE.at / cos;
  return {
    outline: rectangle(WIDTH, DECK),
    fill,
    art: [
      lineIcon(SPY, { x: middle, y: 26 }, 26, ink),
      path([90, 101, 112].map((y) => `M${middle - 11} ${y}l11 8 11-8`).join(''), {
        stroke: ink,
        width: 2,
      }),
    ],
    holes: [`M${middle - slot.width / 2} ${bridgeAt}h${slot.width}v${slot.height}h${-slot.width}Z`],
    edges: {
      0: {
        fold: 90 + degrees,
        panel: {
          outline: rectangle(WIDTH, HIGH),
          fill,
          holes: [arch(18, HIGH, 6), arch(42, HIGH, 4)],
        },
      },
      1: side(true),
      2: { fold: 90 - degrees, panel: { outline: rectangle(WIDTH, LOW), fill } },
      3: side(false),
    },
  };
}

function fence({ inkSaver }: Printer): Panel {
  const { dark: fill, onDark: ink } = liveryFor(inkSaver);
  const { length, above, play } = FENCE;
  const [width, height] = [WIDTH + 2 * play, LOW + above];
  const [rise, bevel] = [heightAt(length) - LOW, 9];
  // A cheek's own x runs along its hinge: up on the right, and down on the left.
  const cheek = (isRight: boolean): Hinge => {
    const up = (z: number): number => (isRight ? z : height - z);
    const profile = corners(
      [up(0), 0],
      [up(height), 0],
      [up(height + rise - 1), length - bevel],
      [up(height + rise - bevel), length],
      [up(0), length],
    );
    const art: Shape[] = [
      path([6, 10].map((z) => `M${up(z)} 6V${length - 6}`).join(''), { stroke: ink, width: 1 }),
    ];
    const outline = isRight
      ? profile
      : [...profile.slice(0, 2).reverse(), ...profile.slice(2).reverse()];
    return square({ outline, fill, art });
  };
  const [left, right] = [width / 2 - 7, width / 2 + 7];
  return {
    // The handset's cord lies in the notch.
    outline: corners(
      [0, 0],
      [left - 2, 0],
      [left, 9],
      [right, 9],
      [right + 2, 0],
      [width, 0],
      [width, height],
      [0, height],
    ),
    fill,
    art: [hazardBars({ x: width / 2 - 24.3, y: height - 13 }, 8, 8, ink)],
    edges: { 5: cheek(true), 7: cheek(false) },
  };
}

function bridge({ type, paperWords }: Printer): Panel {
  const { width } = BRIDGE;
  const { length, height } = SWITCH;
  const left = (width - length) / 2;
  return {
    outline: rectangle(width, heightAt(BRIDGE.at)),
    fill: WHITE,
    holes: [arch(9, heightAt(BRIDGE.at), 2.5)],
    notes: [
      rect({ x: left, y: 0, width: length, height }, { fill: GLUE }),
      path([3, 10, 17].map((pin) => `M${left + pin} ${height}v3`).join(''), {
        stroke: '#999999',
        width: 0.8,
      }),
      type.line(
        paperWords.foldUps.switchHere,
        { x: width / 2, y: 16 },
        { size: 3.4, anchor: 'middle' },
        width - 4,
      ),
    ],
    edges: { 1: 'tab', 3: 'tab' },
  };
}

export function dockPieces(printer: Printer): DockPieces {
  return { ramp: ramp(printer), fence: fence(printer), bridge: bridge(printer) };
}

/** The table is at z = 0, and the dock's low end at y = 0. */
const DECK_POSE: PanelPose = {
  origin: [-WIDTH / 2, -LENGTH, -HIGH],
  across: [1, 0, 0],
  down: [0, Math.cos(SLOPE), Math.sin(SLOPE)],
};

/** Where the face of a docked handset is. */
export const DOCKED: PanelPose = poseWithin(DECK_POSE, {
  origin: [WIDTH / 2, DECK - CARD_HANDSET.length - 2, -CARD_HANDSET.depth],
  across: [1, 0, 0],
  down: [0, 1, 0],
});

const upright = (x: number, y: number, height: number): PanelPose => ({
  origin: [x, y, -height],
  across: [1, 0, 0],
  down: [0, 0, 1],
});

/** The dock put together, with whatever lies in it, from back to front. */
export function wholeDock(
  { ramp, fence, bridge }: DockPieces,
  docked: readonly PosedPanel[] = [],
): PosedPanel[] {
  const { play, above } = FENCE;
  return [
    ...folded(bridge, upright(-BRIDGE.width / 2, -BRIDGE.at, heightAt(BRIDGE.at))),
    ...folded(ramp, DECK_POSE),
    ...docked,
    ...folded(fence, upright(-WIDTH / 2 - play, 0, LOW + above)),
  ];
}
