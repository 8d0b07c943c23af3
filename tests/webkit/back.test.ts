import { expect, inject, test } from 'vitest';
import { useWebKit } from './webkit';

const launch = useWebKit();

const stateOf = (browser) =>
  browser.evaluate(() => ({
    turn: window.hexdelve?.current.value?.mode.view?.status.turn ?? null,
    trouble: [...document.querySelectorAll('.elsewhere, .notice:not(.info)')].map(
      (panel) => panel.textContent,
    ),
  }));

async function expectToPlayOn(browser, turn) {
  await expect.poll(() => stateOf(browser)).toEqual({ turn, trouble: [] });
  await browser.evaluate(() => hexdelve.current.value.page.perform('wait'));
  await expect.poll(() => stateOf(browser)).toEqual({ turn: turn + 1, trouble: [] });
}

async function leftAfterOneMove() {
  const browser = await launch();
  await browser.goTo(`${inject('game')}?seed=back&view=text`);
  await expectToPlayOn(browser, 1);
  await browser.evaluate(() =>
    addEventListener('pagehide', ({ persisted }) => {
      sessionStorage.setItem('cached', persisted);
      // Back shows this page for a moment before it loads again, and that must not pass for the new one.
      window.hexdelve = undefined;
    }),
  );
  await browser.goTo(`${inject('pages')}blank.html`);
  // Otherwise these tests would say nothing of the back/forward cache.
  expect(await browser.evaluate(() => sessionStorage.getItem('cached'))).toBe('true');
  return browser;
}

test('Back returns to the run, with no error, and it plays on', async () => {
  const browser = await leftAfterOneMove();
  await browser.back();
  await expectToPlayOn(browser, 2);
});

test('a page that was left does not keep its run, and on Back shows what was played since', async () => {
  const browser = await leftAfterOneMove();
  await browser.evaluate((url) => location.replace(url), `${inject('game')}?seed=back&view=text&again=1`);
  await expectToPlayOn(browser, 2);
  await browser.back();
  await expect.poll(() => browser.evaluate(() => location.search)).toBe('?seed=back&view=text');
  await expectToPlayOn(browser, 3);
});
