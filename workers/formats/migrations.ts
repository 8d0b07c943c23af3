import * as v from 'valibot';
import { RELIC_PRICE, RELIC_PRICE_RISE } from '../../src/shared/content/economy';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { NO_CELL } from '../../src/shared/grid/grid';
import { isWhole, oneOf, TEXT, TRUTH, validated, whole } from '../../src/shared/protocol/schemas';
import { NO_MERITS } from '../../src/shared/score';
import { rulesetFor } from '../game/state/ruleset';
import { type Document, isObject } from './file';

// Each function turns a document of a released version into one of the next. They check only the parts that
// they change, since the result is checked in full afterwards.

const COUNT = whole();
const CELL_NUMBER = whole(NO_CELL);
const BEAT = v.optional(v.object({ far: CELL_NUMBER, outward: TRUTH }));

const RUN_1 = v.looseObject({
  state: v.looseObject({
    career: v.looseObject({ depth: COUNT, singleFloor: TRUTH, secondLifeSpent: TRUTH }),
    visit: v.looseObject({ spearThrown: TRUTH, climbing: v.nullable(CELL_NUMBER), hiddenFor: COUNT }),
    ground: v.looseObject({}),
    memory: v.looseObject({}),
    hero: v.looseObject({ kind: oneOf(HERO_NAMES, 'a hero') }),
    monsters: v.array(
      v.looseObject({
        post: CELL_NUMBER,
        mind: v.object({ state: TEXT, kept: v.object({ beat: BEAT }) }),
        provided: v.looseObject({ beat: BEAT, timer: v.optional(v.object({ turns: COUNT })) }),
      }),
    ),
  }),
});
type Monster1 = v.InferOutput<typeof RUN_1>['state']['monsters'][number];

/** The hero's loose fields and a monster's stun became statuses, a flag became the ruleset, and cells were repacked. */
export function runFromVersion1(document: Document): Document {
  const { state, ...rest } = validated(RUN_1, document);
  const { career, visit, hero, monsters } = state;
  const statuses = [
    visit.climbing !== null && { name: 'climbing', cell: visit.climbing },
    visit.hiddenFor > 0 && { name: 'hidden', turns: visit.hiddenFor },
    visit.spearThrown && { name: 'spearThrown' },
    career.secondLifeSpent && { name: 'secondLifeSpent' },
  ].filter(Boolean);
  return {
    ...rest,
    state: {
      ...state,
      career: {
        ...career,
        merits: { ...NO_MERITS, countedFrom: career.depth },
        ruleset: rulesetFor({ hero: hero.kind, level: career.singleFloor ? {} : undefined }),
        // Version 1 had no shards, and a free relic on each floor. This buys the present floor's.
        shards: RELIC_PRICE + RELIC_PRICE_RISE * (career.depth - 1),
      },
      ground: cellsFromVersion1(state.ground),
      memory: cellsFromVersion1(state.memory),
      hero: { ...hero, statuses },
      monsters: monsters.map(monsterFromVersion1),
    },
  };
}

function monsterFromVersion1({ provided: { beat, timer, ...provided }, mind, ...own }: Monster1): Document {
  const patrolOf = (route: typeof beat): object | undefined =>
    route && (route.outward ? { goal: route.far, home: own.post } : { goal: own.post, home: route.far });
  // A timer counted the turns still to be lost. A status also counts the one in which it ends.
  const countdown =
    mind.state === 'stunned'
      ? { statuses: [{ name: 'stunned', turns: (timer?.turns ?? 0) + 1 }] }
      : { timer: timer?.turns };
  return {
    ...own,
    ...provided,
    ...countdown,
    patrol: patrolOf(beat),
    mind: { ...mind, kept: { patrol: patrolOf(mind.kept.beat) } },
  };
}

/** Views gained ghosts, shards, choices and difficulty, and cells were repacked. */
export function recordingFromVersion1(document: Document): Document {
  if (!Array.isArray(document.steps)) return document;
  const steps = document.steps.map((step) => {
    if (!isObject(step) || !isObject(step.patch)) return step;
    const patch = { ...step.patch };
    if (isObject(patch.floor))
      Object.assign(patch, { floor: { ...patch.floor, difficulty: 0, omen: null }, ghosts: [] });
    if (isObject(patch.hero)) patch.hero = { ...patch.hero, shards: 0 };
    if (isObject(patch.status)) patch.status = { ...patch.status, choices: [], reminders: [] };
    if (isObject(patch.cells)) patch.cells = cellsFromVersion1(patch.cells);
    return { ...step, patch };
  });
  return { ...document, difficulty: 0, steps };
}

// Both layouts are written out, so that a later change to `LAYERS` leaves this migration as it is.

/** Version 2's ground, feature and surface, for each of version 1's terrains in turn. */
const TERRAINS_1 = [
  [0, 0, 0], // rock
  [1, 0, 0], // wall
  [2, 1, 0], // pillar
  [3, 0, 0], // water
  [4, 0, 0], // chasm
  [5, 0, 0], // lava
  [2, 0, 0], // floor
  [2, 2, 0], // door
  [2, 0, 1], // growth
  [2, 3, 0], // stairs up
  [2, 4, 0], // stairs down
  [2, 5, 0], // shrine
  [2, 6, 0], // cache
].map(([ground, feature, surface]) => ground | (feature << 3) | (surface << 7));
const MOVED_FIELDS = [
  { from: 4, to: 10, mask: 15 }, // elevation
  { from: 8, to: 27, mask: 15 }, // clutter
  { from: 12, to: 16, mask: 15 }, // colour
  { from: 16, to: 20, mask: 63 }, // roads
  { from: 22, to: 26, mask: 1 }, // walled
  { from: 23, to: 14, mask: 3 }, // fog
];

function cellsFromVersion1(cells: Document): Document {
  return Array.isArray(cells.words) ? { ...cells, words: cells.words.map(wordFromVersion1) } : cells;
}

/** Null for what was no word in version 1, so that the check afterwards refuses it. */
function wordFromVersion1(word: number): number | null {
  if (!isWhole(word, 0, 2 ** 25 - 1) || (word & 15) >= TERRAINS_1.length) return null;
  return MOVED_FIELDS.reduce(
    (moved, { from, to, mask }) => moved | (((word >> from) & mask) << to),
    TERRAINS_1[word & 15],
  );
}
