import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seriousFaults } from './support/axe';
import { useChromium } from './support/page';
import { Workshopper } from './support/workshopper';

const open = useChromium({ webgpu: false });
const enter = (query, options) =>
  Workshopper.enter(open, `view=text&${query}`, { viewport: { width: 1100, height: 760 }, ...options });
const sample = (name) => readFileSync(`tests/fixtures/samples/${name}`, 'utf8');

test('the methods for squares are explained, raced and charted, and the link holds the race', async () => {
  const user = await enter('seed=race&size=16x16');
  await user.load(() =>
    user.drop({ 'yard.map.scen': sample('yard.map.scen'), 'yard.map': sample('yard.map') }),
  );
  await user.read('.readout', /length 1.41421/);
  await user.get('scenarioLab.pick(1)');
  await user.read('.readout', /length 7.41421/);
  await user.press('Subgoals');
  await user.read('.method-note', /The graph has \d+ subgoals/);
  await user.press('To the start');
  await user.press('Step forward');
  await user.read('.readout', /Cell 1,1 has the lowest f on the graph/);
  await user.read('.comparison tbody tr:last-child', /^Subgoals7.41421\d.*s\d.*s$/);

  await user.page.select('[role=tabpanel] select', 'dijkstra');
  await user.read('.lane:last-child', /^Dijkstra/);
  await user.press('To the end');
  await user.read('.lane:last-child', /^DijkstraReached the goal: length 7.41421/);
  await user.press('To the start');
  await user.page.keyboard.press('.');
  await user.read('.lane:first-child', /^Subgoals1 cell expanded/);
  await user.page.click('[aria-label=Scenario] .check');
  await user.read('.scenario-chart', /Subgoals: .*2 of 2 lengths match.*Dijkstra: .*2 of 2 lengths match/);
  expect(await seriousFaults(user.page)).toEqual([]);

  await user.page.waitForFunction(() => /algorithm=subgoals&race=dijkstra/.test(location.search));
  await user.page.reload();
  await user.read('.race', /^Subgoals.*Dijkstra/);
});

test('the text view shows all of a large map, whole labels and arrows, and brings a query into view', async () => {
  const user = await enter('seed=wide&size=16x16');
  const rows = `${'.'.repeat(300)}\n`.repeat(200);
  const queries = 'version 1\n0 m 300 200 1 1 4 1 3\n0 m 300 200 299 199 0 0 381.428';
  await user.load(() => user.drop({ 'm.map': `height 200\nwidth 300\nmap\n${rows}`, 'm.scen': queries }));
  await user.read('.readout', /length 3,/);
  await user.get('bench.page.board.viewpoint.centre(301) ?? bench.page.board.viewpoint.zoom(2)');
  await user.page.waitForSelector('.text-board .arrow-note');
  expect(
    await user.page.$$eval('[data-above]', (cells) => cells.map((cell) => cell.dataset.above)),
  ).toContain('1\n+2\n=3');

  await user.get('scenarioLab.pick(1)');
  await user.read('.readout', /length 381.428/);
  const stage = await (await user.page.$('#stage')).boundingBox();
  for (const [x, y] of [await user.locate(0), await user.locate(300 * 200 - 1)]) {
    expect([x > stage.x, x < stage.x + stage.width, y > stage.y, y < stage.y + stage.height]).not.toContain(
      false,
    );
  }
});

test('the panel goes under the board when a larger interface leaves no room beside it', async () => {
  const user = await enter('seed=scale&size=16x16', { viewport: { width: 800, height: 1000 } });
  const panelWidth = () => user.page.$eval('.workshop', (panel) => panel.offsetWidth);
  expect(await panelWidth()).toBeLessThan(400);
  await user.page.evaluate(() => document.documentElement.style.setProperty('--scale', '1.5'));
  expect(await panelWidth()).toBe(800);
});

test('a new map of squares is empty, its labels add up, and Walls clears a unit', async () => {
  const user = await enter('seed=blank&size=16x16');
  await user.press('New');
  await user.press('Squares');
  await user.load(() => user.press('Create'));
  expect.soft(await user.get('bench.map.units.value')).toEqual([]);

  await user.get("bench.choose({ heuristic: 'euclidean' })");
  await user.get('void (bench.ends.value = { start: 5 * 32 + 5, goal: 9 * 32 + 14 })');
  await user.read('.readout', /length 10.6569/);
  await user.get('bench.page.board.viewpoint.centre(7 * 32 + 9) ?? bench.page.board.viewpoint.zoom(2)');
  const sums = async () =>
    (await user.page.$$eval('[data-above]', (cells) => cells.map((cell) => cell.dataset.above)))
      .map((label) => label.split(/\n[+=]/).map(Number))
      .filter((parts) => parts.length === 3);
  await expect.poll(async () => (await sums()).length).toBeGreaterThan(20);
  expect.soft((await sums()).filter(([g, h, f]) => Math.abs(g + h - f) > 1e-6)).toEqual([]);

  const cell = 7 * 32 + 9;
  await user.get(`bench.map.edit({ type: 'place', cell: ${cell} })`);
  const words = await user.words();
  await user.click(cell);
  await expect.poll(() => user.get(`!bench.map.unitAt(${cell})`), { timeout: 5000 }).toBe(true);
  expect(await user.words()).toEqual(words);
});

test('a scenario says why its lengths differ, and the chart’s labels are whole', async () => {
  const user = await enter('seed=hint&size=16x16');
  const map = `height 2\nwidth 2001\nmap\n${`${'.'.repeat(2001)}\n`.repeat(2)}`;
  const queries = 'version 1\n0 maps/maze.map 2001 2 0 0 1 1 9\n0 maps/maze.map 2001 2 0 0 2000 0 2000';
  const says = (selector, text) => expect.poll(() => user.read(selector), { timeout: 5000 }).toMatch(text);
  await user.load(() => user.drop({ 'hall.map': map, 'maze.scen': queries }));
  await user.page.waitForSelector('[aria-label=Scenario] .check');
  await user.page.click('[aria-label=Scenario] .check');
  await user.read('.scenario-chart', /1 of 2 lengths match/);
  const overhang = await user.page.$eval('.scenario-chart svg', (svg) =>
    Math.max(
      ...[...svg.querySelectorAll('text')].map(
        (text) => text.getBoundingClientRect().right - svg.getBoundingClientRect().right,
      ),
    ),
  );
  expect.soft(overhang).toBeLessThanOrEqual(0);
  await says('.scenario-chart', /another map of this size: it names "maze.map"/);
  await says('[aria-label=Scenario] > p', /length of 9\..*another map/);
  await user.get('bench.choose({ diagonals: false })');
  await says('.scenario-chart', /1 of 2 lengths match.*diagonals are off/);
});

test('a link that names methods for squares on hexes says what runs instead', async () => {
  const user = await enter('seed=hex&size=16x16&tab=search&algorithm=jps&heuristic=octile&race=subgoals');
  await expect
    .poll(() => user.page.evaluate(() => document.querySelector('.notices')?.textContent), { timeout: 5000 })
    .toMatch(/Jump points.*A\* runs instead.*Octile.*Subgoals/);
  await user.page.waitForFunction(() => !/jps|octile|subgoals/.test(location.search));
});
