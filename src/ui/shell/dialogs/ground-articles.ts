import { BRINK_DAMAGE, COLLISION_DAMAGE, FALL_DAMAGE } from '../../../shared/content/damage';
import { TERRAINS } from '../../../shared/content/terrain';
import type { TerrainRow } from '../../../shared/content/terrain-row';
import { CLIFF, FLAT_COST, ROAD_COST, SLOPE_COST } from '../../../shared/grid/steps';

/** A row's own text, and then what its properties mean. */
function textOf({ text, layer, walkable = layer !== 'ground', lethal, opaque, loose }: TerrainRow): string {
  const sentences = [
    text,
    lethal &&
      `It kills a foe that is pushed in. You and guardians hold on at its brink, and take ${BRINK_DAMAGE}.`,
    opaque && 'It blocks sight, arrows and spears.',
    !walkable && !lethal && !loose && `Whoever is pushed against it takes ${COLLISION_DAMAGE}.`,
  ];
  return sentences.filter(Boolean).join(' ') || `A step on level floor costs ${FLAT_COST}.`;
}

/** Every terrain, and then the features of the ground that are not terrains. */
export const GROUND_ARTICLES = [
  ...Object.values(TERRAINS).map((row) => ({
    title: row.name[0].toUpperCase() + row.name.slice(1),
    text: textOf(row),
    facts: row.blank
      ? undefined
      : `As text: ${row === TERRAINS.floor ? 'the digit of its height' : row.glyph}`,
  })),
  { title: 'Slope', text: `A difference of one level. A step up or down it costs ${SLOPE_COST}.` },
  {
    title: 'Cliff',
    text: `A difference of ${CLIFF} levels or more. It takes a leap or a climb to cross. Whoever is pushed off takes ${FALL_DAMAGE} for each level.`,
  },
  { title: 'Road', text: `A step along it costs ${ROAD_COST}.` },
  { title: 'Rubble', text: 'It adds to the cost of entering its cell. Examine says how much.' },
  { title: 'Parapet', text: 'It stops steps and blows, but not sight. A road through it is a gate.' },
];
