import { expect, test } from 'vitest';
import { FAMILIES, RELIC_NAMES, RELICS } from '../../src/shared/content/relics';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';

const withRelics = (snapshot, relics) => Run.restore({ ...snapshot, run: { ...snapshot.run, relics } });

/** Where everyone is, how hurt, and in what state, and the purse. */
function standingOf(run) {
  const { hero, monsters, run: state } = run.snapshot();
  return JSON.stringify([
    state.shards,
    [hero, ...monsters].map(({ id, cell, health, mind }) => [id, cell, health, mind?.state]),
  ]);
}

/** A longer stun, or a spear that comes back, shows only in a later command. */
const COMMANDS_FOLLOWED = 3;

/** Those of the relics without which some command of a bot's run would have been refused, or gone otherwise. */
function relicsThatMatter(seed, policy, relics) {
  const run = withRelics(Run.start({ seed, difficulty: 5 }).snapshot(), relics);
  const found = new Set();
  let [before, copies] = [run.snapshot(), []];
  play(run, policy, (command) => {
    const held = before.run.relics;
    // Prices and offers depend on what is held, and are not the relic's own doing.
    if (!['act', 'wait', 'move'].includes(command.type)) copies = [];
    for (const relic of command.type === 'act' || command.type === 'wait' ? relics : []) {
      const rest = held.filter((name) => name !== relic);
      if (!found.has(relic)) copies.push({ relic, other: withRelics(before, rest), left: COMMANDS_FOLLOWED });
    }
    for (const { relic, other } of copies)
      if (!other.send(command).ok || standingOf(other) !== standingOf(run)) found.add(relic);
    copies = copies.filter((copy) => --copy.left > 0 && !found.has(copy.relic));
    if (found.size < relics.length) before = run.snapshot();
  });
  return found;
}

const BY_FAMILY = FAMILIES.map((family) => RELIC_NAMES.filter((name) => RELICS[name].family === family));

test.each(BY_FAMILY[0].map((_name, place) => BY_FAMILY.map((names) => names[place])))(
  '%s, %s, %s and %s each change an outcome in a bot’s run',
  (...relics) => {
    let idle = relics;
    for (let seed = 1; seed <= 18 && idle.length > 0; seed++) {
      // The careful bot is seldom hit, so it never needs a second life or an anchor.
      const found = relicsThatMatter(`${seed}`, seed <= 6 ? 'careful' : 'hasty', idle);
      idle = idle.filter((relic) => !found.has(relic));
    }
    expect(idle).toEqual([]);
  },
);
