import { type Point, type Vector, apart, crossProduct, radians } from '../geometry.js';
import { type Panel, edgeOf } from './net.js';

/** Where a panel's origin is, and which ways its own x and y run. On a table, y is towards the player and z is down. */
export interface PanelPose {
  readonly origin: Vector;
  readonly across: Vector;
  readonly down: Vector;
}

export interface PosedPanel {
  readonly panel: Panel;
  readonly pose: PanelPose;
}

function blend(a: Vector, ofA: number, b: Vector, ofB: number): Vector {
  return [a[0] * ofA + b[0] * ofB, a[1] * ofA + b[1] * ofB, a[2] * ofA + b[2] * ofB];
}

/** The way into the card from its printed face. */
export function behind({ across, down }: PanelPose): Vector {
  return crossProduct(across, down);
}

function turned(pose: PanelPose, [x, y, z]: Vector): Vector {
  return blend(blend(pose.across, x, pose.down, y), 1, behind(pose), z);
}

export function inSpace(pose: PanelPose, { x, y }: Point, depth: number = 0): Vector {
  return blend(pose.origin, 1, turned(pose, [x, y, depth]), 1);
}

/** A pose that was given in the terms of another. */
export function poseWithin(
  outer: PanelPose,
  { origin: [x, y, z], across, down }: PanelPose,
): PanelPose {
  return {
    origin: inSpace(outer, { x, y }, z),
    across: turned(outer, across),
    down: turned(outer, down),
  };
}

/** Every panel of a piece, once each crease is folded. */
export function folded(panel: Panel, pose: PanelPose): PosedPanel[] {
  const hung = Object.entries(panel.edges ?? {}).flatMap(([index, joint]) => {
    if (joint === 'tab') return [];
    const [from, to] = edgeOf(panel.outline, Number(index));
    const [x, y] = [(from.x - to.x) / apart(from, to), (from.y - to.y) / apart(from, to)];
    const [cos, sin] = [Math.cos(radians(joint.fold)), Math.sin(radians(joint.fold))];
    return folded(
      joint.panel,
      poseWithin(pose, {
        origin: [to.x, to.y, 0],
        across: [x, y, 0],
        down: [-y * cos, x * cos, sin],
      }),
    );
  });
  return [{ panel, pose }, ...hung];
}
