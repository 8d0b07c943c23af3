import { expect, test } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { isGuardian } from '../../src/shared/content/monsters';
import { PREMISE } from '../../src/shared/content/premise';
import { applyPatch, foesOf } from '../../src/shared/protocol/view';
import { hintFor, momentOf, storyFor } from '../../src/ui/play-screen/hints';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { sampleOr } from '../fixtures/sample';

const WORDS = { click: 'Click', keys: () => '' };
const RULES = {
  turns: /a short walk and then one action/,
  marks: /After your next action they hit whoever stands there/,
  falls: /fall deals 2 damage for each level, and a pit kills/,
  pay: /earn shards, but weapon kills do not/,
  par: /within its par.* extra shards\. After par, kills earn nothing/,
  height: /higher ground deals 1 more/,
  rooms: /nothing in it moves until you enter.*you act first.*doors stay shut/,
};
/** Every hint of either release. */
const OLD_HINTS =
  'moving marks dodging engaged shoving fury rout turns height unaware shards vault wounded stairs omens'.split(
    ' ',
  );
const LEFT = new Error('The bot has left the last floor.');

/** Calls `see` with the first view of each moment of a bot's first floors. */
function watch(setup, policy, floors, see) {
  const run = Run.start(setup);
  let moment;
  const look = (view) => {
    if (view.floor.depth > floors) throw LEFT;
    if (momentOf(view) !== moment) see(view);
    moment = momentOf(view);
  };
  look(applyPatch(null, run.wholeView()));
  expect(() => play(run, policy, (_command, _update, view) => look(view))).toThrow(LEFT);
}

/** What is told on floor 1. Nothing is read at a moment that `hurries` picks. */
function told(setup, policy, { seen = [], hurries = () => false } = {}) {
  const [read, lines] = [[...seen], []];
  watch(setup, policy, 1, (view) => {
    const hint = hintFor(view, read);
    if (!hint || hurries(view)) return;
    read.push(hint.name);
    lines.push({ text: hint.text(view, WORDS), status: view.status });
  });
  return lines;
}

const rulesIn = (lines) =>
  lines.flatMap(({ text }) => Object.keys(RULES).filter((rule) => RULES[rule].test(text)));

test.each(HERO_NAMES)('the %s is told all seven rules on floor 1, each in two sentences at most', (hero) => {
  for (const [seed, policy] of sampleOr([1, 2], [1, 2, 3, 4]).map((seed) => [
    `${hero} ${seed}`,
    seed % 2 ? 'expert' : 'careful',
  ])) {
    const lines = told({ seed, hero }, policy);
    expect(rulesIn(lines).toSorted(), seed).toEqual(Object.keys(RULES).toSorted());
    expect(rulesIn(lines).slice(0, 5), seed).toEqual(['turns', 'marks', 'falls', 'pay', 'par']);
    for (const { text } of lines) expect(text.match(/\.( |$)/g).length, text).toBeLessThanOrEqual(2);
    // Before the first chance to use a ledge.
    expect(lines.find(({ text }) => RULES.falls.test(text)).status, seed).toMatchObject({
      kills: 0,
      fight: { turn: 1 },
    });
  }
});

test('the seven rules fit on floor 1 even if each room is over in one turn', () => {
  const lines = told({ seed: 'brief' }, 'expert', { hurries: ({ status }) => status.fight?.turn > 1 });
  expect(rulesIn(lines).toSorted()).toEqual(Object.keys(RULES).toSorted());
});

test('a player of the old rules is told the new ones, and not the rest', () => {
  const rules = rulesIn(told({ seed: 'old' }, 'careful', { seen: OLD_HINTS }));
  expect(rules.toSorted()).toEqual(['falls', 'height', 'par', 'pay', 'rooms']);
});

test('a region is introduced on arriving, and a guardian at its entrance, once each', () => {
  const stories = [];
  let guardian;
  watch({ seed: 'story' }, 'careful', 4, (view) => {
    guardian ??= foesOf(view).find(isGuardian)?.kind;
    if (storyFor(view)) stories.push(storyFor(view));
  });
  expect(stories).toEqual([PREMISE.regions.crypt, PREMISE.guardians[guardian], PREMISE.regions.caves]);
});
