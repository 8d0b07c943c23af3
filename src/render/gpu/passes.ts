import type { Quality } from '../quality';
import type { RenderScene } from '../scene';
import type { DrawEncoder } from './draw-encoder';
import type { TargetName } from './targets';

const MOTES = 170;
/** The vertices of a triangle that covers its target, and of a quad. */
const [SCREEN, QUAD] = [3, 6];

function hasGlow({ heights }: RenderScene, { glows }: Quality): boolean {
  return glows && heights.isTorchlit && !heights.flat;
}

/** The passes that come before the picture, in order. */
export function drawMaps(
  into: (target: TargetName) => DrawEncoder,
  scene: RenderScene,
  quality: Quality,
): void {
  const { cubes } = scene.figures;
  if (quality.shadowMapSide > 0 && !scene.heights.flat)
    into('shadowMap').terrain('terrainShadow').cubes('cubeShadow', cubes).end();
  if (!hasGlow(scene, quality)) return;
  into('glow').terrain('terrainGlow').cubes('cubeGlow', cubes).end();
  into('blur').unbuffered('blurAcross', SCREEN).end();
  into('glow').unbuffered('blurDown', SCREEN).end();
}

/** The first part of the picture, which depends only on the map and the frame's uniforms. */
export function drawGround(encoder: DrawEncoder, { heights, search }: RenderScene): DrawEncoder {
  if (heights.flat) encoder.unbuffered('plan', QUAD);
  else encoder.terrain(search ? 'terrainSearch' : 'terrain').unbuffered('backdrop', SCREEN);
  if (heights.isTorchlit) encoder.halos();
  return encoder;
}

/** The rest of the picture, in order. */
export function drawOverGround(encoder: DrawEncoder, scene: RenderScene, quality: Quality): DrawEncoder {
  const { figures, signs, layers, heights, preferences } = scene;
  encoder.quads('sprite', figures.bases);
  for (const layer of layers) encoder.quads('cell', layer.cells);
  for (const layer of layers) encoder.quads('sprite', layer.strokes);
  encoder.quads('sprite', signs.groundQuads);
  encoder.quads('sprite', figures.pointers);
  // Silhouettes come while the depth buffer holds only terrain, so no figure shows through another.
  if (!heights.flat) encoder.cubes('silhouette', figures.cubes, figures.bodyCubes);
  encoder.cubes('cube', figures.cubes);
  if (hasGlow(scene, quality)) {
    encoder.unbuffered('bloom', SCREEN);
    if (!preferences.reducedMotion) encoder.unbuffered('air', MOTES * QUAD);
  }
  for (const layer of layers) encoder.cubes('ghost', layer.ghosts);
  for (const layer of layers) encoder.quads('sprite', layer.labels);
  encoder.quads('sprite', signs.quads);
  encoder.quads('sprite', figures.captions);
  return encoder;
}
