import { scatter } from '../../animation/scatter';
import type { RegionName } from '../../shared/content/regions';
import { TERRAINS } from '../../shared/content/terrain';
import { INNER_RADIUS, OUTER_RADIUS } from '../../shared/grid/position';
import { Material } from '../palette';
import { box, column, type Face, propVertex, spike } from './solids';
import { CAP_SHARE, type TemplateVertex } from './templates';

// The thin wall along one edge of a cell. It is also the outer face of the floor, so it reaches down out of sight.

const FOOT = -56;
const THICKNESS = 1.8;
const [EDGE, END] = [-INNER_RADIUS, OUTER_RADIUS / 2];
const INNER_FACE = EDGE + THICKNESS / 2;
const ENDS = [-END, END];
/** Behind the ground a wall stands tall, and in front of it only a kerb is left. */
const HEIGHTS = { tall: 12, kerb: 0.9 };
type WallKind = keyof typeof HEIGHTS;

/** Carries the cell's top out to the wall, as far as the middle of the bridges on either side. */
function apron(): Face {
  const [capEnd, capEdge] = [END * CAP_SHARE, EDGE * CAP_SHARE];
  const bridge = [1.5 * capEnd, (EDGE + capEdge) / 2];
  const half = [[capEnd, capEdge], bridge, [END, EDGE]];
  return [...half, ...half.toReversed().map(([x, z]) => [-x, z])].map(([x, z]) =>
    propVertex([x, 0, z], Material.ground),
  );
}

function panel(height: number): Face[] {
  return box([0, FOOT, EDGE], [OUTER_RADIUS, height - FOOT, THICKNESS], Material.wall);
}

function post(x: number, height: number, radius: number, sides: number): Face[] {
  return column([x, FOOT, EDGE], [radius, radius], height - FOOT, Material.wall, sides);
}

function pinnacle(x: number, height: number): Face[] {
  return spike([x, height + 1.5, EDGE], 1.7, [x, height + 5, EDGE], Material.stone, 6);
}

function niche(): Face {
  const z = INNER_FACE + 0.1;
  const at = (x: number, lift: number): TemplateVertex => propVertex([x, lift, z], Material.backdrop);
  return [at(-1.6, 2.5), at(1.6, 2.5), at(1.6, 7.5), at(0, 10), at(-1.6, 7.5)];
}

const WALLS: Readonly<Record<RegionName, (height: number, isTall: boolean, variant: number) => Face[]>> = {
  // Masonry, with a niche between each two pinnacles.
  crypt: (height, isTall) => [
    ...panel(height),
    ...ENDS.flatMap((x) => post(x, height + (isTall ? 1.5 : 0.1), 1.7, 6)),
    ...(isTall ? [...ENDS.flatMap((x) => pinnacle(x, height)), niche()] : []),
  ],
  // Columns of rock, no two of one height.
  caves: (height, isTall, variant) => [
    ...panel(0.5 * height),
    ...[-END, -END / 3, END / 3, END].flatMap((x, place) => {
      const top = height * (0.6 + 0.8 * scatter(variant, place));
      const tip = isTall ? spike([x, top, EDGE], 2.1, [x, top + 4, EDGE - 0.6], Material.wall, 5) : [];
      return [...post(x, top, 2.1, 5), ...tip];
    }),
  ],
  // Iron plates under a copper pipe, with a vent in each.
  foundry: (height, isTall) => [
    ...panel(height),
    ...ENDS.flatMap((x) => post(x, height + (isTall ? 3 : 0.5), 1.6, 4)),
    ...(isTall
      ? [
          ...box([0, height - 2.6, INNER_FACE], [OUTER_RADIUS, 1.1, 1.6], Material.wood),
          ...[-1.5, 0, 1.5].flatMap((x) => box([x, 3, INNER_FACE], [0.7, 3.6, 0.2], Material.backdrop)),
        ]
      : []),
  ],
};

export function edgeWall(variant: number, region: RegionName, kind: WallKind, isOverChasm: boolean): Face[] {
  const faces = WALLS[region](HEIGHTS[kind], kind === 'tall', variant);
  const placed = isOverChasm ? faces.map((face) => face.map((vertex) => overChasm(vertex, kind))) : faces;
  return [apron(), ...placed];
}

/** Round a chasm a wall rises to the mouth. One that is seen from inside starts at the floor, where it turns black. */
function overChasm(vertex: TemplateVertex, kind: WallKind): TemplateVertex {
  const foot = kind === 'tall' ? 0 : FOOT;
  return { ...vertex, lift: vertex.lift === FOOT ? foot : vertex.lift + (TERRAINS.chasm.sunken ?? 0) };
}
