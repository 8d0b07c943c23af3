import { expect, inject, test } from 'vitest';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';

const open = useChromium();

function keepDevices(page) {
  return page.evaluateOnNewDocument(() => {
    const { requestDevice } = GPUAdapter.prototype;
    window.devices = [];
    GPUAdapter.prototype.requestDevice = async function (...args) {
      devices.push(await requestDevice.apply(this, args));
      return devices.at(-1);
    };
  });
}

test('a run goes on when its device is destroyed, and in the text view once that keeps happening', async () => {
  const page = await open(`${inject('game')}?seed=kept`, {
    viewport: { width: 400, height: 400 },
    prepare: keepDevices,
  });
  const keeper = new Keeper(page);
  await keeper.ready();
  await keeper.wait();
  await page.evaluate(() => devices[0].destroy());
  await keeper.notice(/graphics/i);
  expect(await keeper.wait()).toBe(3);

  const before = await keeper.view();
  await page.waitForFunction(
    () => {
      devices.at(-1).destroy();
      return document.querySelector('.text-board');
    },
    { polling: 100 },
  );
  expect(await keeper.ready()).toEqual(before);
  expect(await keeper.wait()).toBe(4);
});
