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
  await user.get('searchLab.pickQuery(1)');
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

  await user.get('searchLab.pickQuery(1)');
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
