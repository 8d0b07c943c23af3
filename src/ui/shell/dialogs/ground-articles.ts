import { BRINK_DAMAGE, COLLISION_DAMAGE, FALL_DAMAGE } from '../../../shared/content/damage';
import { TERRAINS } from '../../../shared/content/terrain';
import type { TerrainRow } from '../../../shared/content/terrain-row';
import { CLIFF, FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../shared/grid/steps';

/** A row's own text, and then what its properties mean. */
function textOf({ text, layer, walkable = layer !== 'ground', lethal, opaque, loose }: TerrainRow): string {
  const sentences = [
    text,
    lethal &&
      `It kills an enemy that is pushed in. You and guardians catch the edge instead, and take ${BRINK_DAMAGE} damage.`,
    opaque && 'It blocks sight, arrows and spears.',
    !walkable && !lethal && !loose && `Whoever is pushed into it takes ${COLLISION_DAMAGE} damage.`,
  ];
  return sentences.filter(Boolean).join(' ') || `A step on level floor costs ${FLAT_COST} movement points.`;
}

export const TERRAIN_ARTICLES = Object.values(TERRAINS).map((row) => ({
  title: row.name[0].toUpperCase() + row.name.slice(1),
  text: textOf(row),
  facts: row.blank
    ? undefined
    : `In the text view: ${row === TERRAINS.floor ? 'the digit of its height' : row.glyph}`,
}));

/** The features of the ground that are not terrains, by title. */
export const GROUND_FEATURES = {
  Slope: `A slope is a difference in height of one level. A step up or down it costs ${SLOPE_COST} movement points.`,
  Cliff: `A cliff is a difference in height of ${CLIFF} levels or more. You must leap or climb to cross it. Whoever is pushed off it takes ${FALL_DAMAGE} damage for each level.`,
  Road: `A step along it costs ${ROAD_COST} movement point.`,
  Rubble: 'It costs extra movement points to step onto rubble. Examine the cell to see how many.',
  Parapet:
    'This low wall blocks steps and most melee attacks, but not sight. You can pass where a road goes through it.',
};
