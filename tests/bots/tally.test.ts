import { expect, test } from 'vitest';
import { Tally } from '../../workers/bots/tally';

const HURT = { type: 'hurt', amount: 1 };

function viewAt(turn, threatened, { depth = 1, shards = 0 } = {}) {
  return { status: { turn, threatened, choices: [] }, floor: { depth }, hero: { shards, items: [] } };
}

/** A letter a turn: `.` is calm, `t` is under threat, and so are `h`, with a wound, `k`, a kill, and `m`, a cure. */
function countsOf(turns) {
  const cues = { h: [HURT], k: [{ type: 'die' }], m: [{ type: 'hurt', amount: -4 }] };
  const tally = new Tally(viewAt(1, turns[0] !== '.'));
  for (const [index, letter] of [...turns].entries())
    tally.add({ type: 'wait' }, cues[letter] ?? [], viewAt(index + 2, turns[index + 1] !== '.'));
  return tally.counts;
}

test.each([
  ['tt.tt.', 4, 0],
  ['tthttktt', 8, 0],
  ['httth', 5, 3],
  ['.tttt.tmt', 7, 7],
])('the turns %s hold %i under threat, and %i stalled', (turns, threatenedTurns, stalledTurns) => {
  expect(countsOf(turns)).toMatchObject({ threatenedTurns, stalledTurns });
});

test('a turn counts once however many commands it takes, and a long walk is calm', () => {
  const tally = new Tally(viewAt(1, false));
  tally.add({ type: 'explore' }, [], viewAt(9, true));
  tally.add({ type: 'move' }, [], viewAt(9, true));
  tally.add({ type: 'act' }, [HURT], viewAt(10, false, { shards: 12 }));
  tally.add({ type: 'choose' }, [], viewAt(10, false, { shards: 2 }));
  tally.add({ type: 'descend' }, [], viewAt(14, false, { shards: 2, depth: 2 }));
  expect(tally.counts).toMatchObject({
    threatenedTurns: 1,
    floorTurns: [13, 1],
    shardsEarned: 12,
    relicsBought: 1,
  });
});
