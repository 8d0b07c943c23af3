import * as v from 'valibot';
import { NO_CELL } from '../../../src/shared/grid/grid';
import { isWhole, oneOf, TEXT, TRUTH, validated, whole } from '../../../src/shared/protocol/schemas';
import { type Document, isObject } from '../file';

// Runs and recordings of version 1 become those of version 2. A migration checks only the parts that it changes,
// since the result is checked in full afterwards, and it has its own copy of every number that it needs.

const RELIC_PRICE = { first: 10, rise: 8 };
const LOADOUTS = {
  delver: { health: 10, items: ['mend'] },
  wrestler: { health: 8, items: ['gale'] },
  corsair: { health: 8, items: ['smoke'] },
};
/** How far version 1's full health was above version 2's, for the kinds in which they differ. */
const EXTRA_HEALTH = new Map([
  ['delver', -4],
  ['barrowKing', 4],
]);

const COUNT = whole();
const CELL_NUMBER = whole(NO_CELL);
const BEAT = v.optional(v.object({ far: CELL_NUMBER, outward: TRUTH }));

const RUN_1 = v.looseObject({
  state: v.looseObject({
    career: v.looseObject({ depth: COUNT, singleFloor: TRUTH, secondLifeSpent: TRUTH }),
    visit: v.looseObject({ spearThrown: TRUTH, climbing: v.nullable(CELL_NUMBER), hiddenFor: COUNT }),
    ground: v.looseObject({}),
    memory: v.looseObject({}),
    hero: v.looseObject({ kind: oneOf(['delver', 'wrestler', 'corsair'], 'a hero') }),
    monsters: v.array(
      v.looseObject({
        kind: TEXT,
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
        merits: { shards: 0, hurtOn: [], countedFrom: career.depth },
        ruleset: {
          ...(career.singleFloor
            ? { floors: 'map', objective: 'leave' }
            : { floors: 9, objective: 'killLastKeeper' }),
          difficulty: 0,
          modifiers: ['hunters', 'shards', 'fury', 'rout', 'tide', 'creed'],
          loadout: { kind: hero.kind, relics: [], ...LOADOUTS[hero.kind] },
        },
        // Version 1 had no shards, and a free relic on each floor. This buys the present floor's.
        shards: RELIC_PRICE.first + RELIC_PRICE.rise * (career.depth - 1),
      },
      ground: cellsFromVersion1(state.ground),
      memory: cellsFromVersion1(state.memory),
      hero: { ...hero, statuses, extraHealth: EXTRA_HEALTH.get(hero.kind) },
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
    extraHealth: EXTRA_HEALTH.get(own.kind),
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
