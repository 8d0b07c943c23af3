import { expect, inject, test } from 'vitest';
import { DIRECTIONS, distance, neighbour, rotate } from '../../src/shared/grid/hex';
import { applyPatch } from '../../src/shared/protocol/view';
import { hasComeToChoice, omensOf } from '../../src/ui/play-screen/choices';
import { doorsOnOffer, foesAtHand } from '../../src/ui/play-screen/surroundings';
import { Run } from '../../workers/run';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium();
const MOST_INPUTS = 150;
/** By direction on the screen. */
const STEP_KEYS = ['KeyE', 'KeyD', 'KeyX', 'KeyZ', 'KeyA', 'KeyW'];

const isSafe = ({ preview }) =>
  preview.ok &&
  !preview.value.exposure &&
  !preview.value.effects.some(({ id, damage }) => id === 0 && damage > 0);

/** What a hasty player might try next, best first. It keeps off marks on the first floor, and no longer. */
function impulses(run, view) {
  const away = ({ cell }) => distance(view.cells, view.hero.cell, cell);
  const [foe] = foesAtHand(view).sort((one, other) => away(one) - away(other));
  const button = (name, type) => ({ button: name, preview: run.preview({ type }) });
  const [onFirstFloor, threatened, [omen]] = [view.floor.depth === 1, view.status.threatened, omensOf(view)];
  const [door] = doorsOnOffer(view);
  const shove = foe && run.aim({ cell: foe.cell, action: 'shove' });
  const steps = DIRECTIONS.map((direction) => neighbour(view.cells, view.hero.cell, direction)).flatMap(
    (to, direction) => (view.reach.includes(to) ? { direction, preview: run.aim({ cell: to }) } : []),
  );
  const wary = [
    shove?.ok && shove.value.effects.some(({ killed }) => killed) && { shift: true, preview: shove },
    foe && { preview: run.aim({ cell: foe.cell }) },
    ...(threatened ? [button('Wait', 'wait'), ...steps] : []),
  ];
  return [
    onFirstFloor && omen && { key: 'Digit8', preview: run.preview(omen.command) },
    onFirstFloor && wary.find((impulse) => impulse && isSafe(impulse)),
    foe && (onFirstFloor || !threatened) && { preview: run.aim({ cell: foe.cell }) },
    !threatened && button('Explore', 'explore'),
    door !== undefined && { key: 'y', preview: run.preview({ type: 'enter', door }) },
    button('Wait', 'wait'),
  ];
}

/** The rules decide everything, so a short run with a descent and a death can be found without a browser. */
function rehearse(seed) {
  const run = Run.start({ seed });
  let view = applyPatch(null, run.wholeView());
  const inputs = [];
  while (!view.status.ending && inputs.length < MOST_INPUTS) {
    const input = impulses(run, view).find((impulse) => impulse?.preview?.ok);
    const [{ command }, before] = [input.preview.value, view];
    view = applyPatch(view, run.send(command).value.patch);
    inputs.push({ ...input, opensChoice: hasComeToChoice(before, view) });
  }
  return { seed, inputs, view };
}

async function enact(player, { button, key, direction, shift, preview }) {
  const { keyboard } = player.page;
  if (button) {
    await player.press(button);
  } else if (direction !== undefined) {
    // The view turns to face a room once the figures are at rest, and the keys turn with it.
    await player.settled();
    const turns = await player.page.evaluate(() => hexdelve.current.value.page.board.viewpoint.turns);
    await keyboard.press(STEP_KEYS[rotate(direction, 6 - turns)]);
  } else if (key) {
    await keyboard.press(key);
  } else {
    for (const name of ['Escape', 'n']) await keyboard.press(name);
    if (shift) await keyboard.down('Shift');
    await keyboard.press('Enter');
    await keyboard.up('Shift');
  }
  if (preview.value.fatal) await player.press('Do it anyway');
}

test('from the title, through fights and a descent, to an ending', async () => {
  const { seed, inputs, view } = Array.from({ length: 40 }, (_, index) => rehearse(`hasty ${index}`))
    .filter(({ view }) => view.status.ending && view.floor.depth === 2)
    .sort((one, other) => one.inputs.length - other.inputs.length)[0];
  expect(view.status.kills).toBeGreaterThan(0);

  const player = new Player(await open(inject('game'), { viewport: { width: 480, height: 480 } }));
  const { page } = player;
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.locator('.seed input').fill(seed);
  await player.press('Play');
  await player.ready();
  expect(await page.$('#stage > canvas')).not.toBeNull();

  // No waiting for animation: input skips it.
  for (const input of inputs) {
    await player.command(() => enact(player, input), { settle: false });
    // Commands are held until the offer has been seen.
    if (input.opensChoice) await player.settled();
  }
  expect(await player.view()).toEqual(view);
  const ending = await player.read('dialog', /You died/);
  for (const told of [view.status.ending.cause, seed]) expect(ending).toContain(told);

  await player.press('New seed');
  await player.read('.hero-status', /Floor 1/);
  expect(new URL(page.url()).searchParams.get('seed')).not.toBe(seed);
});
