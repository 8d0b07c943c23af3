import * as v from 'valibot';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { NO_CELL } from '../../src/shared/grid/grid';
import { oneOf, TEXT, TRUTH, validated, whole } from '../../src/shared/protocol/schemas';
import { rulesetFor } from '../game/state/run-state';
import { type Document, isObject } from './file';

// Each function turns a document of a released version into one of the next. They check only the parts that
// they change, since the result is checked in full afterwards.

const COUNT = whole();
const CELL_NUMBER = whole(NO_CELL);
const BEAT = v.optional(v.object({ far: CELL_NUMBER, outward: TRUTH }));

const RUN_1 = v.looseObject({
  state: v.looseObject({
    career: v.looseObject({ singleFloor: TRUTH, secondLifeSpent: TRUTH }),
    visit: v.looseObject({ spearThrown: TRUTH, climbing: v.nullable(CELL_NUMBER), hiddenFor: COUNT }),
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

/** The hero's loose fields and a monster's stun became statuses, and a flag became the ruleset. */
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
      career: { ...career, ruleset: rulesetFor(hero.kind, career.singleFloor ? {} : undefined) },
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

/** Views gained `ghosts`. */
export function recordingFromVersion1(document: Document): Document {
  if (!Array.isArray(document.steps)) return document;
  const steps = document.steps.map((step) =>
    isObject(step) && isObject(step.patch) && step.patch.floor
      ? { ...step, patch: { ...step.patch, ghosts: [] } }
      : step,
  );
  return { ...document, steps };
}
