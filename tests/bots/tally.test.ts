import { expect, test } from 'vitest';
import { Tally } from '../../workers/bots/tally';

const foe = (kind = 'guard', state = 'hunt') => ({ kind, state });
const said = (text) => ({ type: 'say', text });

function viewAt(turn, { monsters = [], shards = 0, choices = [] } = {}) {
  const threatened = monsters.length > 0;
  return {
    status: { turn, threatened, fight: null, choices, ending: null },
    floor: { depth: 2 },
    hero: { id: 0, shards, items: [] },
    monsters,
    card: [],
  };
}

test('a turn counts once however many commands it takes, and a hall’s sleepers are not faced', () => {
  const tally = new Tally(viewAt(1));
  const monsters = [foe(), foe('hound', 'asleep')];
  tally.add({ type: 'explore' }, [{ ...said('A Guard sees you.'), isStop: true }], viewAt(9, { monsters }));
  tally.add({ type: 'move' }, [said('You stop nothing.')], viewAt(9, { monsters }));
  tally.add({ type: 'act' }, [], viewAt(10, { monsters: [foe(), foe()] }));
  tally.add({ type: 'act' }, [], viewAt(11, { shards: 12, choices: [{ kind: 'relic' }] }));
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

test('a guardian’s prize does not count as bought', () => {
  const tally = new Tally(viewAt(1, { choices: [{ kind: 'prize' }] }));
  tally.add({ type: 'choose' }, [], viewAt(1));
  expect(tally.counts.relicsBought).toBe(0);
});
