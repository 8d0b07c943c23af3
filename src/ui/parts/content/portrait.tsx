import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Cube, colourOf, type Look } from '../../../shared/content/look';

/** A figure seen from the front, above and a little to one side. */
function project(right: number, up: number, forward: number): [number, number] {
  return [right * 0.82 - forward * 0.57, right * 0.22 + forward * 0.32 - up * 0.92];
}

/** The three faces in view, each with how much light it gets. */
function facesOf({
  at: [x, bottom, z],
  size: [width, height, depth],
}: Cube): { corners: [number, number][]; light: number }[] {
  const [left, right, top, back, front] = [
    x - width / 2,
    x + width / 2,
    bottom + height,
    z - depth / 2,
    z + depth / 2,
  ];
  return [
    {
      light: 100,
      corners: [
        project(left, top, back),
        project(right, top, back),
        project(right, top, front),
        project(left, top, front),
      ],
    },
    {
      light: 84,
      corners: [
        project(left, top, front),
        project(right, top, front),
        project(right, bottom, front),
        project(left, bottom, front),
      ],
    },
    {
      light: 60,
      corners: [
        project(right, top, front),
        project(right, top, back),
        project(right, bottom, back),
        project(right, bottom, front),
      ],
    },
  ];
}

function nearness({ at, size }: Cube): number {
  return at[0] * 0.53 + (at[1] + size[1] / 2) * 0.39 + at[2] * 0.75;
}

/** A small picture drawn from the same cubes as the figure on the map. */
export function Portrait({ look }: { look: Look }): JSX.Element {
  // The HUD is rendered on every hover, with a portrait for each foe.
  return useMemo(() => pictureOf(look), [look]);
}

function pictureOf(look: Look): JSX.Element {
  const faces = look.cubes
    .toSorted((one, other) => nearness(one) - nearness(other))
    .flatMap((cube) => {
      const colour = colourOf(look, cube.shade);
      return facesOf(cube).map((face) => ({ ...face, colour }));
    });
  const [xs, ys] = [0, 1].map((axis) =>
    faces.flatMap(({ corners }) => corners.map((corner) => corner[axis])),
  );
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return (
    <svg
      class="portrait"
      viewBox={`${left} ${top} ${Math.max(...xs) - left} ${Math.max(...ys) - top}`}
      aria-hidden="true"
    >
      {faces.map(({ corners, colour, light }, index) => (
        <polygon
          key={index}
          points={corners.join(' ')}
          style={`fill:color-mix(in srgb, ${colour} ${light}%, #0b0d12)`}
        />
      ))}
    </svg>
  );
}
