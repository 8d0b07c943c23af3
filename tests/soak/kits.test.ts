import { expect, test } from 'vitest';
import { KIT_NAMES, KITS } from '../../src/shared/content/kits';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { lineThroughRoom } from '../../workers/solver/par';

// With fewer rooms, a kit's result moves by several points from one set of seeds to another.
const SEEDS = Array.from({ length: 32 }, (_, index) => `${index + 1}`);
const ROOMS_A_SEED = 3;
/** The share of the solver's actions that a kit must move to other actions. */
const LEAST_SHIFT = 0.2;

test.each(KIT_NAMES)('the careful bot wins with the kit %s', (kit) => {
  expect(SEEDS.some((seed) => play(Run.start({ seed, kit }), 'careful').result === 'won')).toBe(true);
});

/** The actions of the solver's line in each of a run's first rooms, for a hero who buys nothing and has found no relic. */
function earlyLines(setup) {
  const run = Run.start(setup);
  const [lines, enough] = [[], Symbol()];
  try {
    play(run, 'expert', ({ type }) => {
      run.world.run.shards = 0;
      if (run.state.relics.length > run.state.ruleset.loadout.relics.length) throw enough;
      if (type !== 'enter' || !run.world.floor.fight) return;
      const turns = lineThroughRoom(run.world) ?? [];
      if (lines.push(turns.map((turn) => turn.at(-1).action ?? 'wait')) === ROOMS_A_SEED) throw enough;
    });
  } catch (thrown) {
    if (thrown !== enough) throw thrown;
  }
  return lines;
}

const plainLines = {};

test.each(KIT_NAMES)('the kit %s changes which actions the solver uses in the first rooms', (kit) => {
  const { hero } = KITS[kit];
  plainLines[hero] ??= SEEDS.map((seed) => earlyLines({ seed, hero }));
  const rooms = SEEDS.flatMap((seed, place) =>
    earlyLines({ seed, kit }).map((line, room) => [plainLines[hero][place][room], line]),
  ).filter(([plain]) => plain);
  const [plain, kitted] = [0, 1].map((side) => rooms.flatMap((lines) => lines[side]));
  const names = [...new Set([...plain, ...kitted])].sort();
  const share = (actions, name) => actions.filter((action) => action === name).length / actions.length;
  const shift = names.reduce((sum, name) => sum + Math.max(0, share(kitted, name) - share(plain, name)), 0);

  const percent = (fraction) => Math.round(100 * fraction);
  const shares = names.map(
    (name) => `${name} ${percent(share(plain, name))}→${percent(share(kitted, name))}`,
  );
  console.log(`${kit}: ${rooms.length} rooms, ${percent(shift)}% shifted: ${shares.join(', ')}`);
  expect(shift).toBeGreaterThanOrEqual(LEAST_SHIFT);
});
