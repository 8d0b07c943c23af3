import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { boxRound } from '../../../render/framing';
import { type Cube, colourOf, type Look } from '../../../shared/content/look';

type Corner = readonly [number, number];

interface Face {
  readonly corners: readonly Corner[];
  readonly colour: string;
}

/** A figure is seen from the front. Each unit of depth shifts a point this far to the left, and up. */
const [ASIDE, ABOVE] = [0.32, 0.28];

/** The corners of a cube's front, clockwise on the page. */
function frontOf({ at: [right, up], size: [width, height], tip }: Cube): Corner[] {
  const [sin, cos] = [Math.sin((tip * Math.PI) / 180), Math.cos((tip * Math.PI) / 180)];
  const corner = (x: number, y: number): Corner => [x * cos - y * sin - right, -x * sin - y * cos - up];
  return [corner(-width / 2, 0), corner(-width / 2, height), corner(width / 2, height), corner(width / 2, 0)];
}

/** Portraits stand on dark panels, where ink would be lost. */
function paintOf(look: Look, { shade, part }: Cube): string {
  return shade === 'ink' && part !== 'eye' ? '#564e6c' : colourOf(look, shade);
}

function atDepth([x, y]: Corner, forward: number): Corner {
  return [x + ASIDE * forward, y + ABOVE * forward];
}

/** The sides in view of the part of a cube that lies between two depths. */
function sidesOf(cube: Cube, colour: string, from: number, to: number): Face[] {
  return frontOf(cube).flatMap((one, index, corners) => {
    const next = corners[(index + 1) % corners.length];
    const [across, down] = [next[0] - one[0], next[1] - one[1]];
    if (ABOVE * across <= ASIDE * down) return [];
    const isTop = across > Math.abs(down);
    return {
      corners: [atDepth(one, from), atDepth(next, from), atDepth(next, to), atDepth(one, to)],
      colour: `color-mix(in srgb, ${colour} ${isTop ? '80%, #fff2dc' : '68%, #1a1430'})`,
    };
  });
}

/** Cubes pass through one another, so they are painted in slices from back to front. */
function facesOf(look: Look): Face[] {
  const cubes = look.cubes.toSorted((one, other) => one.at[1] - other.at[1]);
  const endOf = ({ at, size }: Cube): number => at[2] + size[2] / 2;
  const ends = [...new Set(cubes.map(endOf))].sort((one, other) => one - other);
  return ends.flatMap((end, index) => [
    ...cubes.flatMap((cube) => {
      // Slices overlap a little, or their seams would show.
      const start = Math.max(endOf(cube) - cube.size[2], (ends[index - 1] ?? -Infinity) - 0.5);
      return start < end && end <= endOf(cube) ? sidesOf(cube, paintOf(look, cube), start, end) : [];
    }),
    ...cubes
      .filter((cube) => endOf(cube) === end)
      .map((cube) => ({
        corners: frontOf(cube).map((corner) => atDepth(corner, end)),
        colour: paintOf(look, cube),
      })),
  ]);
}

/** A small picture drawn from the same cubes as the figure on the map. */
export function Portrait({ look }: { look: Look }): JSX.Element {
  // The HUD is rendered on every hover, with a portrait for each foe.
  return useMemo(() => pictureOf(facesOf(look)), [look]);
}

function pictureOf(faces: readonly Face[]): JSX.Element {
  const points = faces.flatMap(({ corners }) => corners.map(([x, y]) => ({ x, y })));
  const { left, top, right, bottom } = boxRound(points);
  return (
    <svg class="portrait" viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
      {faces.map(({ corners, colour }, index) => (
        <polygon key={index} points={corners.join(' ')} style={`fill:${colour}`} />
      ))}
    </svg>
  );
}
