import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium';

/**
 * Starts one browser for a test file, and returns a function that opens a page with storage of its own.
 * An uncaught error, a console error or a WebGPU warning on that page fails the test.
 */
export function useChromium(launchOptions) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(launchOptions);
  });
  afterAll(() => browser?.close());

  return async function open(url, { viewport, context, prepare, expectedErrors = /$^/ } = {}) {
    const owner = context ?? (await browser.createBrowserContext());
    const page = await owner.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const isGpuWarning = message.type() === 'warn' && /While |\[Invalid |WGSL/.test(message.text());
      if (message.type() === 'error' || isGpuWarning) errors.push(message.text());
    });
    onTestFinished(async () => {
      if (!context) await owner.close();
      expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
    });
    page.setDefaultTimeout(60_000);
    if (viewport) await page.setViewport(viewport);
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}
