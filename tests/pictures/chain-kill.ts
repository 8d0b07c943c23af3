import assert from 'node:assert';
import { writeFile } from 'node:fs/promises';
import { scenario, windingUp } from '../fixtures/scenario';
import { animatedWebp, holdClock } from './film';
import { BEST_STILL, changeSettings, showAim } from './studio';

/** The hero steps off the Ram's line and shoves a boulder down the slope. */
const ROOM = `
#7 #7 #7 #7 #7 #7 #7 #7 #7 #6 #6 #6
 #7 5 5 O5 5 5 =5 =5 5 *5 [5 #6
#7 r5 5 @5 5 5 =5 =5 4 =3 =3 #5
 #7 5 5 5 &5 g4 h4 v4 =3 =3 =3 #5
#6 4 4 3 3 :0 :0 :0 3 =3 =3 #5
 #5 3 3 O2 :0 :0 :0 :0 3 3 3 #5
#5 #5 #4 #4 #3 #3 #3 #3 #4 #4 #4 #4`;
const CAST = { r: windingUp('ram'), h: 'hound', v: 'cinder', depth: 7 };

const FILM = { width: 800, height: 400 };
/** In pixels to a world unit. */
const SCALE = 4.8;
const FRAME_MS = 50;
const MOST_FRAMES = 110;
/** How long the preview and the aftermath are held. */
const [OPENING_MS, CLOSING_MS] = [1600, 700];

/** Films a chain kill in a room that is drawn for it, by the real rules, with the panels hidden. */
export async function filmChainKill(open, path) {
  const { run, at } = scenario(ROOM, CAST);
  const aim = { action: 'shove', cell: at.g - 1 };
  assert.match(run.aim(aim).value.brief, /4 enemies die.*no damage/);
  const player = await open('seed=film', FILM);
  const { page } = player;
  await changeSettings(player, { ...BEST_STILL, pace: 2.4 });
  await showAim(player, run, aim);
  await page.addStyleTag({
    content: '#frame, .flying-shard { opacity: 0 } #stage { position: fixed; inset: 0; outline: 0 }',
  });
  await player.settled();
  await page.evaluate(fixCameraOn, at.g, SCALE);
  await player.settled();

  const step = await holdClock(page);
  await changeSettings(player, { motion: 'full' });
  const frames = [];
  const shoot = async (milliseconds) => {
    await step(FRAME_MS);
    frames.push({ still: await page.screenshot({ type: 'webp', quality: 62 }), milliseconds });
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

/** Runs in the page. It brings a cell near the middle, and then stops the game from moving the camera. */
function fixCameraOn(cell, scale) {
  const { board } = hexdelve.current.value.page;
  const { viewpoint, element } = board;
  viewpoint.zoom(scale / viewpoint.camera.scale);
  for (let round = 0; round < 2; round++)
    viewpoint.drag(board.locate(cell), { x: 0.56 * element.clientWidth, y: 0.62 * element.clientHeight });
  viewpoint.follow = () => {};
}
