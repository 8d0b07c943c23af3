import type { Quality } from '../quality';
import type { RenderScene } from '../scene';
import type { DrawEncoder } from './draw-encoder';

export interface Pass {
  /** A pass is left out at a quality that has no such target. */
  readonly target: 'shadowMap' | 'glow' | 'blurAcross' | 'blurDown';
  isNeeded?(scene: RenderScene): boolean;
  draw(encoder: DrawEncoder, scene: RenderScene): void;
}

const MOTES = 170;
/** The vertices of a triangle that covers its target, and of a quad. */
const [SCREEN, QUAD] = [3, 6];

function isTorchlit({ scenery, heights }: RenderScene): boolean {
  return scenery.lighting === 'torches' && !heights.flat;
}

/** The passes that come before the picture, in order. */
export const PASSES: readonly Pass[] = [
  {
    target: 'shadowMap',
    isNeeded: ({ heights }) => !heights.flat,
    draw(encoder, { figures }): void {
      encoder.terrain('terrainShadow');
      encoder.cubes('cubeShadow', figures.cubes);
    },
  },
  {
    target: 'glow',
    isNeeded: isTorchlit,
    draw(encoder, { figures }): void {
      encoder.terrain('terrainGlow');
      encoder.cubes('cubeGlow', figures.cubes);
    },
  },
  { target: 'blurAcross', isNeeded: isTorchlit, draw: (encoder) => encoder.unbuffered('blurAcross', SCREEN) },
  { target: 'blurDown', isNeeded: isTorchlit, draw: (encoder) => encoder.unbuffered('blurDown', SCREEN) },
];

/** The first part of the picture, which depends only on the map and the frame's uniforms. */
export function drawGround(encoder: DrawEncoder, { heights, scenery, search }: RenderScene): void {
  if (heights.flat) encoder.unbuffered('plan', QUAD);
  else {
    encoder.terrain(search.states ? 'terrainSearch' : 'terrain');
    encoder.unbuffered('backdrop', SCREEN);
  }
  if (scenery.lighting === 'torches') encoder.halos();
}

/** The rest of the picture, in order. */
export function drawOverGround(encoder: DrawEncoder, scene: RenderScene, { glows }: Quality): void {
  const { figures, signs, overlays, heights, preferences } = scene;
  encoder.quads('sprite', figures.bases);
  const shown = overlays.filter(({ isHidden }) => !isHidden);
  for (const layer of shown) encoder.quads('cell', layer.cells);
  for (const layer of shown) encoder.quads('sprite', layer.strokes);
  encoder.quads('sprite', signs.groundQuads);
  encoder.quads('sprite', figures.pointers);
  // Silhouettes come while the depth buffer holds only terrain, so no figure shows through another.
  if (!heights.flat) encoder.cubes('silhouette', figures.cubes, figures.bodyCubes);
  encoder.cubes('cube', figures.cubes);
  if (glows && isTorchlit(scene)) {
    encoder.unbuffered('bloom', SCREEN);
    if (!preferences.reducedMotion) encoder.unbuffered('air', MOTES * QUAD);
  }
  for (const layer of overlays) encoder.cubes('ghost', layer.ghosts);
  for (const layer of shown) encoder.quads('sprite', layer.labels);
  encoder.quads('sprite', signs.quads);
  encoder.quads('sprite', figures.captions);
}
