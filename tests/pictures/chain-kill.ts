import { writeFile } from 'node:fs/promises';
import { terrainAt } from '../../src/shared/grid/cells';
import { distance } from '../../src/shared/grid/hex';
import { foesOf } from '../../src/shared/protocol/view';
import { judgedTurns } from './bot-turns';
import { animatedWebp, holdClock } from './film';
import { BEST_STILL, changeSettings, showAim } from './studio';

const SEEDS = ['amber well 311', 'deep raven 642', 'quiet anvil 158', 'iron ledge 204', 'lost crown 517'];
const FILM = { width: 800, height: 450 };
const FRAME_MS = 50;
const MOST_FRAMES = 90;
/** How long the preview and the aftermath are held. */
const [OPENING_MS, CLOSING_MS] = [1500, 900];
/** In pixels to a world unit. */
const CLOSEST_SCALE = 6.2;

/** The turn's best action for a film: many kills close by, by the ground, at no cost, and with little else going on. */
function spectacle(run, view) {
  const { cells, hero, marks } = view;
  if (foesOf(view).length < 3) return null;
  const judged = run.queries.openings().map((command) => {
    const { effects, fatal } = run.queries.trial(command);
    const kills = effects.filter(({ killed }) => killed);
    const isHurt = fatal || effects.some(({ id, damage }) => id === hero.id && damage > 0);
    const pits = kills.filter(({ to }) => terrainAt(cells, to).lethal).length;
    const moved = kills.filter(({ from, to }) => from !== to).length;
    const spread = Math.max(...kills.map(({ to }) => distance(cells, hero.cell, to)));
    const clutter = marks.filter(({ ground }) => ground).length + foesOf(view).length - kills.length;
    const score = 10 + 4 * kills.length + 4 * pits + 2 * moved - spread - clutter;
    return {
      score: kills.length < 3 || isHurt ? 0 : score,
      aim: { action: command.action, cell: command.target },
      kills,
    };
  });
  const [best] = judged.sort((one, other) => other.score - one.score);
  // Pointing picks where the action starts from, which may not be where this one did.
  const aimed = best?.score > 0 && run.aim(best.aim).value;
  return aimed?.certain && aimed.effects.filter(({ killed }) => killed).length === best.kills.length
    ? best
    : null;
}

/** Films the best chain kill that came up in some of the careful bot's runs, with the panels hidden. */
export async function filmChainKill(open, path) {
  const [{ aim, replay, kills }] = SEEDS.flatMap((seed) => judgedTurns(seed, spectacle)).sort(
    (one, other) => other.score - one.score,
  );
  const run = replay();
  const player = await open('seed=film', FILM);
  const { page } = player;
  await changeSettings(player, { ...BEST_STILL, pace: 2 });
  await showAim(player, run, aim);
  await page.addStyleTag({
    content: '#frame, .flying-shard { opacity: 0 } #stage { position: fixed; inset: 0; outline: 0 }',
  });
  await player.settled();
  await page.evaluate(
    fixCameraOn,
    [run.queries.view.hero.cell, ...kills.flatMap(({ from, to }) => [from, to])],
    CLOSEST_SCALE,
  );
  await player.settled();

  const step = await holdClock(page);
  await changeSettings(player, { motion: 'full' });
  const frames = [];
  const shoot = async (milliseconds) => {
    await step(FRAME_MS);
    frames.push({ still: await page.screenshot({ type: 'webp', quality: 72 }), milliseconds });
  };
  await shoot(OPENING_MS);
  await player.command(
    () => page.evaluate((cell) => hexdelve.current.value.mode.gestures.tap({ cell, by: 'mouse' }), aim.cell),
    { settle: false },
  );
  await page.evaluate(() => {
    hexdelve.current.value.page.board.settled().then(() => Object.assign(window, { isOver: true }));
  });
  while (frames.length < MOST_FRAMES && !(await page.evaluate('window.isOver'))) await shoot(FRAME_MS);
  await shoot(CLOSING_MS);
  await writeFile(path, animatedWebp(frames, FILM));
  await page.browserContext().close();
}

/** Runs in the page. It brings the cells to the middle, and then stops the game from moving the camera. */
function fixCameraOn(cells, closest) {
  const { board } = hexdelve.current.value.page;
  const { viewpoint, element } = board;
  const extent = (axis) => {
    const places = cells.map((cell) => board.locate(cell)[axis]);
    return {
      middle: (Math.min(...places) + Math.max(...places)) / 2,
      size: Math.max(...places) - Math.min(...places),
    };
  };
  const fit = Math.min(
    (0.6 * element.clientWidth) / extent('x').size,
    (0.4 * element.clientHeight) / extent('y').size,
  );
  viewpoint.zoom(Math.min(fit, closest / viewpoint.camera.scale));
  viewpoint.drag(
    { x: extent('x').middle, y: extent('y').middle },
    { x: element.clientWidth / 2, y: 0.6 * element.clientHeight },
  );
  viewpoint.follow = () => {};
}
