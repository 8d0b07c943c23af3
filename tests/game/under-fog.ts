import { expect } from 'vitest';
import { HERO_NAMES } from '../../src/shared/content/heroes';
import { ITEM_NAMES } from '../../src/shared/content/items';
import { RELIC_NAMES } from '../../src/shared/content/relics';
import { isWalkable, UNKNOWN_WORD } from '../../src/shared/grid/cells';
import { cellsWithin } from '../../src/shared/grid/hex';
import { applyPatch, foesOf } from '../../src/shared/protocol/view';
import { CONTENT } from '../../workers/content/content';
import { generateFloor } from '../../workers/dungeon/generate';
import { beginRun } from '../../workers/game/rules/floors';
import { look } from '../../workers/game/rules/ground-memory';
import { hazardsOf } from '../../workers/game/rules/hazards';
import { observe } from '../../workers/game/rules/sightings';
import { worldOf } from '../../workers/game/rules/snapshot';
import { postpone } from '../../workers/game/rules/terrain';
import { endTurn } from '../../workers/game/rules/turn';
import { rulesetFor } from '../../workers/game/state/ruleset';
import { place } from '../../workers/game/state/world';
import { Random } from '../../workers/random';
import { Run } from '../../workers/run';

const COMMANDS_A_FLOOR = 120;
const MOST_PRESSES = 200;
const ADVICE = /Fight, or get out of sight|Take the stairs down|keeps the stairs: kill it|blocks the way on/;

/** Plays generated floors at random, and checks all that the player is shown against what then happens. */
export function playUnderFog(firstSeed, floors) {
  const tally = { previews: 0, uncertain: 0, stoppedShort: 0, kills: 0, zoneCells: 0, explored: 0 };
  for (let seed = firstSeed; seed < firstSeed + floors; seed++) {
    const random = Random.named('fog', seed);
    const { world, run } = start(seed, random);
    let view = applyPatch(null, run.wholeView());
    for (let count = 0; count < COMMANDS_A_FLOOR && !view.status.ending; count++) {
      const where = `seed ${seed}, command ${count}`;
      if (random.chance(15)) tally.zoneCells += checkZones(run, view, random, where);
      view = applyPatch(view, sendChecked(world, run, pickCommand(run, view, random), tally, where).patch);
    }
    exploreToTheEnd(seed);
    tally.explored++;
  }
  return tally;
}

function start(seed, random) {
  const hero = {
    kind: random.pick(HERO_NAMES),
    health: random.between(5, 80),
    relics: random.shuffled(RELIC_NAMES).slice(0, random.between(0, 10)),
    items: Array.from({ length: 8 }, () => random.pick(ITEM_NAMES)),
  };
  const depth = 1 + (seed % 9);
  const world = beginRun(CONTENT, `${seed}`, {
    hero: hero.kind,
    level: {
      ...generateFloor({ seed: `${seed}`, depth }),
      hero,
    },
  });
  Object.assign(world.run, { depth, ruleset: rulesetFor({ hero: hero.kind }) });
  return { world, run: new Run(world) };
}

/** Explores until there is a foe, and then mostly attacks. */
function pickCommand(run, view, random) {
  const options = run.queries.options().filter(({ type }) => type !== 'descend');
  const foes = foesOf(view).map(({ cell }) => cell);
  const explore = options.find(({ type }) => type === 'explore');
  if (explore && foes.length === 0 && random.chance(80)) return explore;
  const attacks = options.filter(({ type, target }) => type === 'act' && foes.includes(target));
  if (attacks.length > 0 && random.chance(65)) return random.pick(attacks);
  const cell = random.pick(
    random.chance(50) && foes.length > 0 ? foes : cellsWithin(view.cells, view.hero.cell, 7),
  );
  const aimed = run.aim({ cell });
  if (aimed.ok && aimed.value.command.type !== 'descend' && random.chance(70)) return aimed.value.command;
  const { type } = random.pick([...new Map(options.map((option) => [option.type, option])).values()]);
  return random.pick(options.filter((option) => option.type === type));
}

function sendChecked(world, run, command, tally, where) {
  const preview = run.preview(command).value;
  const vigour = () =>
    world.hero.health +
    (['choose', 'open'].includes(command.type) ? 0 : world.hero.behaviour.stats.spareHealth);
  const { monsters } = run.queries.view;
  const shown = world.monsters.all.filter(
    ({ id, solid }) => solid && monsters.some((seen) => seen.id === id),
  );
  const before = {
    vigour: vigour(),
    shards: world.run.shards,
    kills: run.queries.view.status.kills,
    healths: shown.map(({ health }) => health),
  };
  const update = run.send(command).value;
  const said = update.cues.flatMap(({ text }) => text ?? []).join(' ');
  const context = `${where}: ${JSON.stringify(command)} "${preview.summary}" but "${said}"`;
  expect(run.brokenInvariant(), context).toBeNull();
  if (world.hero.health === 0) expect(preview.fatal, context).toBe(true);
  if (command.type === 'explore') {
    expect(vigour(), context).toBeGreaterThanOrEqual(before.vigour);
    return update;
  }

  tally.previews++;
  if (!preview.certain) {
    tally.uncertain++;
    expect(preview.summary, context).not.toMatch(/You [^.]*no damage\.|dies\./);
    expect(
      preview.effects.filter(({ killed }) => killed),
      context,
    ).toEqual([]);
    return update;
  }
  const effectOn = (id) => preview.effects.find((effect) => effect.id === id) ?? { damage: 0, killed: false };
  if (said.includes('You stop') && !preview.summary.includes('You stop')) {
    tally.stoppedShort++;
    // The ground can hurt a monster while the turns of a walk roll over, as the preview shows.
    const byGround = ({ id }) => (command.type === 'act' ? 0 : Math.max(0, effectOn(id).damage));
    expect(
      [
        vigour(),
        ...shown.map((monster, index) => Math.min(monster.health + byGround(monster), before.healths[index])),
      ],
      context,
    ).toEqual([before.vigour, ...before.healths]);
    return update;
  }
  if (!said.includes('You stop')) expect(world.hero.cell, context).toBe(preview.stop);
  expect(before.vigour - vigour(), context).toBe(effectOn(0).damage);
  const killed = preview.effects.filter((effect) => effect.killed).length;
  const paid = Math.max(0, world.run.shards - before.shards);
  if (run.queries.view.status.kills === before.kills + killed) expect(paid, context).toBe(preview.pay);
  else expect(paid, context).toBeGreaterThanOrEqual(preview.pay);
  const mayBeMended = world.monsters.all.some(({ traits }) => traits.includes('mends'));
  shown.forEach((monster, index) => {
    const { damage, killed, stunned, to } = effectOn(monster.id);
    expect(monster.health === 0, context).toBe(killed);
    if (!mayBeMended) expect(before.healths[index] - monster.health, context).toBe(damage);
    if (killed || stunned) expect(monster.cell, context).toBe(to);
    tally.kills += Number(killed);
  });
  return update;
}

/** Ends a turn on cells in and out of an unaware monster's zone, in a copy of the real world that holds no other. */
function checkZones(run, view, random, where) {
  const watchers = foesOf(view).filter(({ state }) => state === 'asleep' || state === 'patrol');
  if (watchers.length === 0) return 0;
  const { id, cell: post } = random.pick(watchers);
  const { zone } = run.examine(post);
  const isOpen = (cell) => cell !== post && isWalkable(view.cells, cell);
  const cells = random.shuffled(cellsWithin(view.cells, post, 6).filter(isOpen)).slice(0, 8);
  const snapshot = run.snapshot();
  for (const cell of cells) {
    const world = worldOf(CONTENT, snapshot);
    for (const other of world.monsters.all.filter((monster) => monster.id !== id)) {
      world.monsters.remove(other);
      if (other.solid) world.occupants.delete(other.cell);
    }
    const watcher = world.monsters.get(id);
    place(world, world.hero, cell);
    look(world);
    observe(world);
    // A keg or a ledge makes a noise of its own.
    for (const hazard of hazardsOf(world)) postpone(world, hazard.cell, hazard.terrain);
    endTurn(world);
    expect(!watcher.unaware, `${where}: cell ${cell} by ${watcher.kind} at ${post}`).toBe(
      zone.includes(cell),
    );
  }
  return cells.length;
}

/** Presses only Explore. Any monster that gives chase is taken away, as if it had been fought. */
function exploreToTheEnd(seed) {
  const { world } = start(seed, Random.named('explore', seed));
  const stops = new Set();
  const log = [];
  for (let run = new Run(world), presses = 0; ; presses++) {
    expect(presses, `seed ${seed}`).toBeLessThan(MOST_PRESSES);
    const result = run.send({ type: 'explore' });
    if (!result.ok) expect(result.reason, `seed ${seed}`).toMatch(ADVICE);
    const chasers = world.monsters.all.filter(({ quarry, solid }) => solid && quarry !== undefined);
    if (!result.ok && !result.reason.startsWith('You cannot explore')) return;
    if (!result.ok) {
      expect(chasers.length, `seed ${seed}`).toBeGreaterThan(0);
      for (const chaser of chasers) {
        world.monsters.remove(chaser);
        world.occupants.delete(chaser.cell);
        world.floor.stairsOpen ||= chaser.keeper === true;
      }
      run = new Run(world);
      continue;
    }
    if (
      run.queries.view.status.threatened ||
      result.value.cues.some(({ text }) => text?.includes('Kill it, or'))
    )
      continue;
    if (result.value.cues.some(({ text }) => text?.includes('Move off it, or wait'))) {
      const { reach, marks } = run.queries.view;
      const to = reach.find((cell) => !marks.some(({ cells }) => cells.includes(cell)));
      expect(run.send(to === undefined ? { type: 'wait' } : { type: 'move', to }).ok, `seed ${seed}`).toBe(
        true,
      );
      if (run.state.ending) return;
      continue;
    }
    const known = world.memory.ground.cells.words.filter((word) => word !== UNKNOWN_WORD).length;
    const ghosts = run.queries.view.ghosts.map(({ cell }) => cell);
    log.push(`${world.hero.cell}: ${result.value.cues.flatMap(({ text }) => text ?? [])}`);
    const stop = `${log.at(-1)} ${known} ${world.run.items.length} ${world.monsters.all.length} ${world.floor.stocks.map(({ visitedWith }) => visitedWith)} ${world.floor.lastId} ${ghosts}`;
    expect(stops.has(stop), `seed ${seed}: Explore is going in circles: ${log.slice(-6).join(' | ')}`).toBe(
      false,
    );
    stops.add(stop);
  }
}
