import { expect, inject, test } from 'vitest';
import { useChromium } from './support/page';

const open = useChromium();

test('the test browser has a WebGPU adapter', async () => {
  const page = await open(`${inject('pages')}blank.html`);
  expect(await page.evaluate(async () => (await navigator.gpu.requestAdapter()) !== null)).toBe(true);
});
