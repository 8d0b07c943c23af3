import { expect, test } from 'vitest';
import { Tally } from '../../workers/bots/tally';

const foe = (kind = 'guard', state = 'hunt') => ({ kind, state });
const hurt = (id, amount) => ({ type: 'hurt', id, amount });
const said = (text) => ({ type: 'say', text });

function viewAt(turn, { monsters = [], fight, shards = 0, ending = null } = {}) {
  const threatened = monsters.length > 0;
  return {
    status: { turn, threatened, fight: fight ? { turn: fight } : null, choices: [], ending },
    floor: { depth: 2 },
    hero: { id: 0, shards, items: [] },
    monsters,
  };
}

test('a turn counts once however many commands it takes, and a hall’s sleepers are not faced', () => {
  const tally = new Tally(viewAt(1));
  const monsters = [foe(), foe('hound', 'asleep')];
  tally.add({ type: 'explore' }, [said('You stop, because a Guard sees you.')], viewAt(9, { monsters }));
  tally.add({ type: 'move' }, [said('It misses. You stop nothing.')], viewAt(9, { monsters }));
  tally.add({ type: 'act' }, [], viewAt(10, { monsters: [foe(), foe()] }));
  tally.add({ type: 'act' }, [], viewAt(11, { shards: 12 }));
  tally.add({ type: 'choose' }, [], viewAt(11, { shards: 2 }));
  expect(tally.counts).toMatchObject({
    commands: 5,
    stops: 1,
    rooms: [],
    threatenedTurns: 2,
    loneFoeTurns: 1,
    shardsEarned: 12,
    relicsBought: 1,
  });
});

test.each([
  ['a foe’s wound', 'guard', hurt(1, 2), false, false],
  ['a cure', 'guard', hurt(0, -4), false, false],
  ['the hero’s wound', 'barrowKing', hurt(0, 1), true, true],
])('a room with %s is recorded once it is clear', (_name, kind, cue, guardian, isHurt) => {
  const tally = new Tally(viewAt(1));
  tally.add({ type: 'enter' }, [], viewAt(2, { monsters: [foe(kind)], fight: 1 }));
  tally.add({ type: 'act' }, [cue], viewAt(3, { monsters: [foe()], fight: 2 }));
  expect(tally.counts.rooms).toEqual([]);
  tally.add({ type: 'act' }, [], viewAt(4));
  expect(tally.counts.rooms).toEqual([{ depth: 2, guardian, par: null, turns: 2, hurt: isHurt }]);
});

test.each([
  ['won', 1],
  ['died', 0],
])('a run that ends as %s behind shut doors has cleared %i rooms', (result, count) => {
  const tally = new Tally(viewAt(1));
  tally.add({ type: 'enter' }, [], viewAt(2, { monsters: [foe()], fight: 1 }));
  tally.add({ type: 'act' }, [], viewAt(3, { fight: 2, ending: { result } }));
  expect(tally.counts.rooms).toHaveLength(count);
});
