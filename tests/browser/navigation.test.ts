import { expect, inject, test } from 'vitest';
import { pack } from '../../workers/formats/packed';
import { recordingDocument } from '../../workers/formats/recording';
import { recordedRun } from '../fixtures/recorded-run';
import { Keeper, SEED } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });
const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

const whereIs = ({ page }) =>
  page.evaluate(() =>
    [hexdelve.current.value?.destination.mode, document.querySelector('dialog h2')?.textContent]
      .join(' ')
      .trim(),
  );

test('Enter starts a run at once; Back closes a dialog, and then steps between modes', async () => {
  const keeper = new Keeper(await open(`${inject('game')}?view=text`));
  const { page } = keeper;
  const step = async (direction, place) => {
    await page.evaluate((steps) => history.go(steps), direction);
    await expect.poll(() => whereIs(keeper)).toBe(place);
  };
  await keeper.button('Play');
  await page.keyboard.press('Enter');
  await keeper.ready();
  await keeper.wait();
  const left = await keeper.view();

  await keeper.choose('Log');
  await step(-1, 'play');
  await keeper.press('Menu');
  await keeper.press('Close');
  await keeper.choose('Workshop');
  await keeper.read('.map-title');
  await keeper.press('Menu');
  await keeper.read('dialog h2');
  await step(-1, 'workshop');
  await step(-1, 'play');
  expect(await keeper.ready()).toEqual(left);
  expect(page.url()).not.toContain('workshop');
  await step(-1, 'start');
  await step(1, 'play');
  expect(await keeper.ready()).toEqual(left);
});

test('a link that differs only in its map is opened', async () => {
  const keeper = new Keeper(await open(`${inject('game')}?view=text&seed=a&mode=workshop`));
  await keeper.read('.map-title');
  await keeper.page.evaluate(() => {
    location.hash = 'map=large';
  });
  await keeper.notice(/link/);
});

test('the lack of WebGPU is told once, in words for a phone, and after that in the menu', async () => {
  const keeper = new Keeper(await open(`${inject('game')}?seed=a`, { viewport: PHONE }));
  expect(await keeper.notice(/text view/)).not.toMatch(/Linux|chrome:|settings/);
  await keeper.ready();
  await keeper.wait();
  await keeper.reload();
  expect(await keeper.page.$('.notice.warning')).toBeNull();
  await keeper.press('Menu');
  await keeper.read('dialog', /This is the text view.*no graphics adapter/);
});

test('a recording keeps its keys after the slider and the speed, its zoom on a step back, and its place in another view', async () => {
  const keeper = await Keeper.enter(open);
  const { page } = keeper;
  await keeper.openRuns();
  await keeper.upload('recording', await pack(recordingDocument(recordedRun(SEED))));
  await keeper.read('.run-reports', /has been added/);
  await keeper.press('Watch');
  await keeper.press('Pause');
  const position = () => page.$eval('[aria-label=Seek]', ({ valueAsNumber }) => valueAsNumber);
  const cellWidth = () => page.evaluate(() => hexdelve.current.value.page.board.cellWidth);

  await page.click('[aria-label=Seek]');
  for (const control of ['Seek', 'Speed']) {
    await page.focus(`[aria-label=${control}]`);
    const before = await position();
    await page.keyboard.press('.');
    expect(await position(), control).toBe(before + 1);
    for (const next of ['Pause', 'Play']) {
      await page.keyboard.press('Space');
      await keeper.button(next);
    }
  }

  await page.keyboard.press('+');
  const [zoomed, place] = [await cellWidth(), await position()];
  await page.keyboard.press(',');
  expect([await cellWidth(), await position()]).toEqual([expect.closeTo(zoomed, 5), place - 1]);

  const shown = await keeper.view();
  await keeper.press('Menu');
  await keeper.press('3D view');
  await keeper.notice(/text view/);
  await keeper.button('Play');
  expect([await position(), await keeper.view()]).toEqual([place - 1, shown]);
});
