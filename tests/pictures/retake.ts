// Retakes the pictures in docs/pictures from the real game: npm run pictures [-- NAME...]
import { regionAt } from '../../src/shared/content/regions';
import { applyPatch, foesOf } from '../../src/shared/protocol/view';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';
import { launchChromium } from '../browser/support/chromium';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';

const SEEDS = ['amber well 311', 'deep raven 642', 'quiet anvil 158'];
const WINDOW = { width: 1280, height: 760 };

/** How good a picture the turn would make: a crowd, marks, and a foe about to be pushed to its death. */
function drama(run, view) {
  const foes = foesOf(view);
  const kinds = new Set(foes.map(({ kind }) => kind)).size;
  const victim = foes.find(({ cell }) => {
    const shove = run.aim({ cell, action: 'shove' });
    return (
      shove.ok &&
      shove.value.effects.every(({ id, damage }) => id !== view.hero.id || damage === 0) &&
      shove.value.effects.some(({ from, to, killed }) => from === cell && to !== from && killed)
    );
  });
  return {
    score: victim
      ? Math.min(kinds, 5) - Math.abs(foes.length - 5) + 5 + 2 * Math.min(view.marks.length, 2)
      : 0,
    cell: victim?.cell,
  };
}

/** Lets the careful bot play a seed, and returns the commands up to the best moment in a region. */
function bestMoment(seed, region) {
  const run = Run.start({ seed });
  const commands = [];
  let view = applyPatch(null, run.wholeView());
  let best = { score: 0 };
  play(run, 'careful', (command, { patch }) => {
    commands.push(command);
    view = applyPatch(view, patch);
    const moment = regionAt(view.floor.depth) === region && drama(run, view);
    if (moment && moment.score > best.score) best = { ...moment, commands: [...commands] };
  });
  return { ...best, seed };
}

async function fight(open, seeds, region) {
  const moments = seeds.map((seed) => bestMoment(seed, region));
  const [{ seed, commands, cell }] = moments.sort((one, other) => other.score - one.score);
  const player = await open(`seed=${seed}`);
  await player.ready();
  await player.page.evaluate(async (played) => {
    for (const command of played) await hexdelve.connection.call(({ play }) => play.send(command));
    await hexdelve.go(hexdelve.current.value.mode.here());
  }, commands);
  await player.ready();
  for (const button of await player.page.$$('.hint button')) await button.click();
  await player.page.keyboard.down('Shift');
  await player.page.mouse.move(...(await player.locate(cell)));
  await player.read('.forecast', /Shove/);
  return player;
}

async function searchLab(open) {
  const player = await open('seed=terraces&mode=workshop&tab=search&search=1&depth=4');
  await player.page.waitForSelector('table');
  await player.page.evaluate(() => {
    const { transport } = hexdelve.current.value.mode.tools.searchLab;
    transport.goTo(Math.floor(transport.playhead.length * 0.55));
  });
  return player;
}

const SCENES = {
  crypt: (open) => fight(open, ['iron ledge 204', 'lost crown 517', 'grim torch 830'], 'crypt'),
  caves: (open) => fight(open, SEEDS, 'caves'),
  foundry: (open) => fight(open, SEEDS, 'foundry'),
  'search-lab': searchLab,
};

const site = await serveSite();
const browser = await launchChromium();

async function open(query) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport(WINDOW);
  await page.goto(`${site.game}?${query}`);
  await page.waitForFunction(() => performance.getEntriesByName('hexdelve:ready').length > 0);
  return new Player(page);
}

try {
  const wanted = process.argv.slice(2);
  for (const name of wanted.length > 0 ? wanted : Object.keys(SCENES)) {
    const player = await SCENES[name](open);
    // What a real GPU is given, though the software adapter here takes seconds over each frame.
    await player.page.evaluate(() =>
      hexdelve.current.value.page.changeSettings({ quality: 'high', motion: 'reduced' }),
    );
    await player.settled();
    await player.page.screenshot({ path: `docs/pictures/${name}.webp`, quality: 90 });
    await player.page.browserContext().close();
    console.log(`docs/pictures/${name}.webp`);
  }
} finally {
  await browser.close();
  await site.close();
}
