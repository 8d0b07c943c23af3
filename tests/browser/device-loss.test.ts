import { expect, inject, test } from 'vitest';
import { Keeper } from './support/keeper';
import { useChromium } from './support/page';
import { pictureOf } from './support/picture';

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

/** Opens a run at high quality. While `window.isBroken` accepts a descriptor, the adapter really refuses it. */
async function openBreakable(isBroken = '() => false') {
  const prepare = async (blank) => {
    await keepDevices(blank);
    await blank.evaluateOnNewDocument(`window.isBroken = ${isBroken}`);
    await blank.evaluateOnNewDocument(() => {
      const spoilers = {
        createRenderPipeline: { multisample: { count: 3 } },
        createTexture: { size: [0, 0] },
      };
      for (const [method, spoiler] of Object.entries(spoilers)) {
        const create = GPUDevice.prototype[method];
        GPUDevice.prototype[method] = function (descriptor) {
          return create.call(this, isBroken(descriptor) ? { ...descriptor, ...spoiler } : descriptor);
        };
      }
    });
  };
  const options = { viewport: { width: 400, height: 400 }, prepare, expectedErrors: /WebGPU|While |Invalid/ };
  const keeper = new Keeper(await open(`${inject('game')}?seed=kept`, options));
  await keeper.page.waitForFunction('window.hexdelve?.current.value');
  await keeper.page.evaluate(() => {
    hexdelve.settings.value = { ...hexdelve.settings.value, quality: 'high', motion: 'reduced' };
  });
  return keeper;
}

test.each([
  ['the terrain’s pipeline', ({ label }) => label === 'terrain'],
  ['a texture that is made at the start', ({ format }) => format === 'rgba32uint'],
])('when %s fails at every quality, the run goes on in the text view', async (_, isBroken) => {
  const keeper = await openBreakable(isBroken);
  await keeper.notice(/reported an error.*text view/);
  await keeper.page.waitForSelector('.text-board');
  await keeper.ready();
  expect(await keeper.wait()).toBe(2);
});

test('each GPU error lowers the quality, even a chosen one, and the map is drawn again', async () => {
  const keeper = await openBreakable(({ label }) => label === 'bloom');
  const { page } = keeper;
  await page.addStyleTag({ content: '#frame { opacity: 0 }' });
  const expectMap = async () => {
    await keeper.ready();
    const lit = (await pictureOf(page)).count((red, green, blue) => red + green + blue > 150);
    expect(lit).toBeGreaterThan(2000);
  };
  // A software adapter cannot be made to raise these two.
  const raise = (kind) =>
    page.evaluate((name) => {
      const error = new window[name]('on purpose');
      // One fault brings many errors.
      for (const _ of [1, 2])
        devices.at(-1).dispatchEvent(new GPUUncapturedErrorEvent('uncapturederror', { error }));
    }, kind);

  await keeper.notice(/reported an error.*medium/);
  await expectMap();
  await raise('GPUOutOfMemoryError');
  await keeper.notice(/out of memory.*low/);
  await expectMap();
  await raise('GPUInternalError');
  await page.waitForSelector('.text-board');
  await keeper.ready();
  expect(await keeper.wait()).toBe(2);
});
