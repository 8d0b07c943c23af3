import type { RenderScene } from '../scene';
import type { DrawEncoder } from './draw-encoder';

export interface Pass {
  /** A pass is left out at a quality that has no such target. */
  readonly target: 'shadowMap' | 'picture';
  isNeeded?(scene: RenderScene): boolean;
  draw(encoder: DrawEncoder, scene: RenderScene): void;
}

/** A frame, in order. */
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
    target: 'picture',
    draw(encoder, { figures, signs, overlays, heights, scenery }): void {
      if (heights.flat) encoder.plan();
      else encoder.terrain('terrain');
      if (scenery.lighting === 'torches') encoder.halos();
      encoder.quads('sprite', figures.bases);
      for (const layer of overlays) encoder.quads('cell', layer.cells);
      for (const layer of overlays) if (!layer.isHidden) encoder.quads('sprite', layer.strokes);
      encoder.quads('sprite', figures.pointers);
      // Silhouettes come while the depth buffer holds only terrain, so no figure shows through another.
      if (!heights.flat) encoder.cubes('silhouette', figures.cubes, figures.bodyCubes);
      encoder.cubes('cube', figures.cubes);
      for (const layer of overlays) encoder.cubes('ghost', layer.ghosts);
      for (const layer of overlays) encoder.quads('sprite', layer.labels);
      encoder.quads('sprite', signs.quads);
      encoder.quads('sprite', signs.heroQuads);
      encoder.quads('sprite', figures.captions);
    },
  },
];
