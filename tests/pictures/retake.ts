// Retakes the pictures in docs/pictures from the real game: npm run pictures [-- NAME...]
import { foesAtHand } from '../../src/ui/play-screen/surroundings';
import { judgedTurns } from './bot-turns';
import { filmChainKill } from './chain-kill';
import { BEST_STILL, changeSettings, inStudio, showAim } from './studio';

const SEEDS = ['amber well 311', 'deep raven 642', 'quiet anvil 158'];
const WINDOW = { width: 1280, height: 760 };

/** How good a picture the turn would make: three enemies, a mark, and one enemy about to be pushed to its death. */
function drama(run, view) {
  const foes = foesAtHand(view);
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
    score: victim ? kinds - 2 * Math.abs(foes.length - 3) + 10 - 2 * Math.abs(view.marks.length - 1) : 0,
    cell: victim?.cell,
  };
}

async function fight(open, seeds, region) {
  const judge = (run, view) => view.floor.region === region && drama(run, view);
  const turns = seeds.flatMap((seed) => judgedTurns(seed, judge));
  const [{ seed, replay, cell }] = turns.sort((one, other) => other.score - one.score);
  const player = await open(`seed=${seed}`, WINDOW);
  await showAim(player, replay(), { action: 'shove', cell });
  return player;
}

async function searchLab(open) {
  const player = await open('seed=terraces&mode=workshop&tab=search&search=1&depth=4', WINDOW);
  await player.page.waitForSelector('table');
  await player.page.evaluate(() => {
    const { replay } = hexdelve.current.value.mode.tools.bench;
    replay.stopAt(Math.floor(replay.length * 0.55));
  });
  return player;
}

async function race(open) {
  const query = 'seed=terraces&mode=workshop&depth=4&size=80x60&from=30,12&to=67,39&race=dijkstra';
  const player = await open(query, WINDOW);
  await player.page.waitForFunction('hexdelve.current.value.mode.tools.race.length > 0');
  await player.page.evaluate(() => hexdelve.current.value.mode.tools.race.stopAt(400));
  return player;
}

const still = (setUp) => async (open, path) => {
  const player = await setUp(open);
  await changeSettings(player, BEST_STILL);
  await player.settled();
  await player.page.screenshot({ path, quality: 90 });
  await player.page.browserContext().close();
};

const SCENES = {
  'chain-kill': filmChainKill,
  crypt: still((open) => fight(open, ['iron ledge 204', 'lost crown 517', 'grim torch 830'], 'crypt')),
  caves: still((open) => fight(open, SEEDS, 'caves')),
  foundry: still((open) => fight(open, SEEDS, 'foundry')),
  'search-lab': still(searchLab),
  race: still(race),
};

const wanted = process.argv.slice(2);
await inStudio(async (open) => {
  for (const name of wanted.length > 0 ? wanted : Object.keys(SCENES)) {
    const path = `docs/pictures/${name}.webp`;
    await SCENES[name](open, path);
    console.log(path);
  }
});
