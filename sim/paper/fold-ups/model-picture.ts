import { BLACK, type Shape, WHITE, group, path, polyline } from '../drawing.js';
import {
  type Box,
  type Point,
  type Vector,
  crossProduct,
  dot,
  extentOf,
  radians,
} from '../geometry.js';
import { fitted } from '../kit.js';
import { type PosedPanel, behind, inSpace } from './folding.js';

const [ROUND, ABOVE] = [radians(38), radians(36)];
const RIGHT: Vector = [Math.cos(ROUND), -Math.sin(ROUND), 0];
const DOWN: Vector = [
  Math.sin(ROUND) * Math.sin(ABOVE),
  Math.cos(ROUND) * Math.sin(ABOVE),
  Math.cos(ABOVE),
];
const AWAY = crossProduct(RIGHT, DOWN);
const LIGHT: Vector = [0.2, -0.4, 0.9];

const seen = (vector: Vector): Point => ({ x: dot(vector, RIGHT), y: dot(vector, DOWN) });
const showsPrint = ({ pose }: PosedPanel): boolean => dot(behind(pose), AWAY) > 0;
const outlineOf = ({ panel, pose }: PosedPanel): Point[] =>
  panel.outline.map((corner) => seen(inSpace(pose, corner)));

/** The finished model, from the front right. Insides are drawn first, and then printed faces in the order given. */
export function modelPicture(panels: readonly PosedPanel[], box: Box, inkSaver: boolean): Shape {
  const edge = { stroke: BLACK, width: 0.5 };
  const insides = panels
    .filter((each) => !showsPrint(each))
    .map((each) =>
      polyline(outlineOf(each), { ...edge, fill: inkSaver ? WHITE : '#e4e4e4' }, true),
    );
  const faces = panels.filter(showsPrint).flatMap((each) => {
    const { panel, pose } = each;
    const shade = inkSaver ? 0 : 0.3 * (1 - Math.max(0, dot(behind(pose), LIGHT)));
    return [
      polyline(outlineOf(each), { fill: panel.fill }, true),
      group({ ...seen(pose.origin), axes: [seen(pose.across), seen(pose.down)] }, [
        ...(panel.art ?? []),
        ...(panel.holes ?? []).map((d) => path(d, { fill: BLACK })),
        ...(panel.fittings ?? []),
      ]),
      polyline(outlineOf(each), { fill: BLACK, opacity: shade }, true),
      polyline(outlineOf(each), edge, true),
    ];
  });
  const { x, y, width, height } = extentOf(panels.flatMap(outlineOf));
  return fitted({ width, height, shapes: [group({ x: -x, y: -y }, [...insides, ...faces])] }, box);
}
