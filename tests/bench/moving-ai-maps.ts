import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMap } from '../../workers/formats/map-reader';
import { readScenario } from '../../workers/formats/moving-ai';

/** The published lengths have six significant digits. */
const TOLERANCE = 1e-5;

/** Each map in the folder that MOVING_AI_DIR names, with its scenario's queries. */
export function movingAiMaps() {
  const folder = process.env.MOVING_AI_DIR;
  const names = folder && existsSync(folder) ? readdirSync(folder) : [];
  const maps = names.filter((name) => name.endsWith('.map') && names.includes(`${name}.scen`));
  if (maps.length === 0)
    console.log('Not run: set MOVING_AI_DIR to a folder of Moving AI NAME.map and NAME.map.scen files.');
  return maps.map((name) => {
    const { cells } = readMap(readFileSync(join(folder, name)));
    return { name, cells, queries: readScenario(readFileSync(join(folder, `${name}.scen`), 'utf8'), cells) };
  });
}

export function checkLengths(who, expected, lengths) {
  const wrong = expected.findIndex(
    (length, index) => !(Math.abs(lengths[index] - length) <= TOLERANCE * length),
  );
  if (wrong >= 0) throw new Error(`${who} gave ${lengths[wrong]} for a length of ${expected[wrong]}.`);
}
