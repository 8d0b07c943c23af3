import { expect } from 'vitest';
import { puzzle } from '../../cli/puzzle';
import { solve as solveCommand } from '../../cli/solve';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { isGuardian, MONSTER_NAMES, MONSTERS } from '../../src/shared/content/monsters';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { GRADES } from '../../src/shared/protocol/puzzle';
import { play } from '../../workers/bots/play';
import { readMapDocument } from '../../workers/formats/map-reader';
import { Random } from '../../workers/random';
import { solve } from '../../workers/solver/solve';
import { startPuzzle } from '../../workers/solver/start';
import { played } from '../fixtures/played';
import { printedBy } from '../fixtures/printed';
import { plainSearch } from './plain-search';

const [COLUMNS, ROWS] = [3, 3];
const GLYPHS = [...'..............:~O&[]-/^*;'];
const COMMON = MONSTER_NAMES.filter((kind) => !isGuardian({ kind }));

/** Any ground, monsters, hero, relic and item. Patrols are left out: the plain search walks only by the cheapest way. */
function randomRoom(random, turns) {
  const glyphs = Array.from({ length: COLUMNS * ROWS }, () => random.pick(GLYPHS));
  const [start, ...posts] = random.shuffled([...glyphs.keys()]).slice(0, random.between(2, 4));
  for (const cell of posts) glyphs[cell] = '.';
  glyphs[start] = '<';
  const inRows = (cells) => cells.join('').match(new RegExp(`.{${COLUMNS}}`, 'g'));
  const some = (names, percent) => (random.chance(percent) ? [random.pick(names)] : []);
  return readMapDocument({
    format: 'hexdelve-map',
    version: 1,
    terrain: inRows(glyphs),
    elevation: inRows(glyphs.map(() => random.pick([2, 2, 2, 3, 4]))),
    units: posts.map((cell) => {
      const kind = random.pick(COMMON);
      const health = random.between(1, Math.min(2, MONSTERS[kind].health));
      const state = random.pick(['asleep', 'alert', 'hunt', 'windUp', 'windUp']);
      return { at: [cell % COLUMNS, Math.floor(cell / COLUMNS)], kind, health, state };
    }),
    hero: {
      kind: random.pick(HERO_NAMES),
      relics: some(RELIC_NAMES, 50),
      items: some(ITEM_NAMES, turns < 3 ? 25 : 0),
    },
    goal: { turns },
  });
}

/** Returns the fewest turns of each room, or null. */
export function expectAgreement(rooms, turns) {
  return Array.from({ length: rooms }, (_, room) => {
    const level = randomRoom(Random.named('room', turns, room), turns);
    const plain = plainSearch(startPuzzle(level));
    const fewest = plain.length > 0 ? Math.min(...plain) : null;
    expect(solve(startPuzzle(level)), `room ${room}`).toMatchObject({
      solved: fewest !== null,
      turns: fewest,
      firstMoves: plain.filter((length) => length === fewest).length,
    });
    return fewest;
  });
}

/** Takes each seed's puzzle through the three commands. Returns how many the hasty bot wins. */
export async function expectSoundPuzzles(seeds, scratchFile) {
  let hastyWins = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const [text] = await printedBy(puzzle, `--seed ${seed} --grade ${GRADES[seed % GRADES.length]}`);
    const [file, map] = [scratchFile('puzzle.json', text), JSON.parse(text)];
    const { turns, line, firstMoves } = JSON.parse((await printedBy(solveCommand, file))[0]);
    expect([turns, firstMoves === 1 || firstMoves === 2], `seed ${seed}`).toEqual([map.goal.turns, true]);
    const answers = await played(`--map ${file}`, line);
    expect(answers.flatMap(({ reason }) => reason ?? [])).toEqual([]);
    expect(answers.at(-1).value.patch.status.ending, `seed ${seed}`).toMatchObject({ result: 'won' });
    const { result } = play(startPuzzle(readMapDocument(map)), 'hasty');
    expect(result).not.toBe('stuck');
    if (result === 'won') hastyWins++;
  }
  return hastyWins;
}
