import { expect, test } from 'vitest';
import { hostSite } from './support/host';
import { useChromium } from './support/page';
import { Player } from './support/player';

const open = useChromium({ webgpu: false });
const isInstalled = () => navigator.serviceWorker.controller;

async function waitATurn(player) {
  await player.ready();
  await player.command(() => player.press('Wait'));
  return (await player.view()).status.turn;
}

test('on GitHub Pages, the offline copy outlasts a rate limit, a refusal, a redirect and no network', async () => {
  const host = await hostSite('/hexdelve/');
  const page = await open(`${host.url}?seed=hosted`, { expectedErrors: /status of|redirect|ERR_/ });
  const player = new Player(page);
  await page.waitForFunction(isInstalled);
  let turn = await waitATurn(player);
  for (const answer of [[429], [403], [404], [503], [302, { location: '/elsewhere' }]]) {
    host.intercept = () => answer;
    await page.reload();
    expect(await page.title()).toBe('Hexdelve');
    expect(await waitATurn(player)).toBe(++turn);
  }
  host.shutDown();
  await page.reload();
  expect(await waitATurn(player)).toBe(++turn);
});

test('a host that redirects index.html to its folder still gets an offline copy, at both addresses', async () => {
  const host = await hostSite('/game/', (path) => path === 'index.html' && [308, { location: '/game/' }]);
  const page = await open(host.url);
  await page.waitForFunction(isInstalled);
  host.shutDown();
  for (const name of ['', 'index.html']) {
    await page.goto(`${host.url}${name}?seed=hosted`);
    await new Player(page).ready();
  }
});

/** As on itch.io: the folder's own address is refused, and the page is in another site's frame with no clipboard. */
async function openOnItch(query) {
  const host = await hostSite('/html/1234567/', (path) => path === '' && [403]);
  const frame = `<iframe src="${host.url}index.html?${query}" allow="autoplay; fullscreen" width="780" height="500"></iframe>`;
  const shop = await hostSite('/', () => [
    200,
    {},
    `<link rel="icon" href="data:,">${frame}<textarea></textarea>`,
  ]);
  const page = await open(shop.url.replace('127.0.0.1', 'localhost'), {
    expectedErrors: /permissions policy/i,
  });
  const enter = async () => new Player(await (await page.$('iframe')).contentFrame());
  async function paste() {
    await page.click('textarea');
    await page.$eval('textarea', (field) => field.select());
    await page.keyboard.down('Control');
    await page.keyboard.press('v', { commands: ['Paste'] });
    await page.keyboard.up('Control');
    return page.$eval('textarea', ({ value }) => value);
  }
  return { host, page, enter, paste, player: await enter() };
}

test('on itch.io, the game is kept offline', async () => {
  const { host, page, enter, player } = await openOnItch('v=1&seed=hosted');
  await player.page.waitForFunction(isInstalled, { timeout: 20_000 });
  const turn = await waitATurn(player);
  host.shutDown();
  await page.reload();
  expect(await waitATurn(await enter())).toBe(turn + 1);
});

test('on itch.io, a link and a map’s text can be copied', async () => {
  const { host, paste, player } = await openOnItch('seed=hosted');
  await player.ready();
  await player.press('Menu');
  await player.press('Copy link');
  expect(await player.read('.notices', /The link/)).toContain('The link has been copied');
  expect(await paste()).toContain(`${host.url}index.html?seed=hosted`);

  await player.choose('Workshop');
  await player.read('.map-title', /hosted/);
  await player.press('Generate');
  await player.press('Copy as text');
  await player.read('.notices', /copied as text/);
  expect(await paste()).toMatch(/# # #.*</s);
});

test('a notice of any length leaves its Dismiss button in reach', async () => {
  const host = await hostSite('/');
  for (const mode of ['play', 'workshop']) {
    const page = await open(`${host.url}?view=text&seed=hosted&mode=${mode}`, {
      viewport: { width: 360, height: 640 },
    });
    await page.waitForFunction('window.hexdelve?.current.value');
    await page.evaluate(() => hexdelve.notices.show({ level: 'warning', text: 'x'.repeat(8000) }));
    const button = await page.waitForSelector('.notice.warning [aria-label=Dismiss]');
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(
      await page.evaluate(() => hexdelve.notices.shown.value.map(({ text }) => text.length)),
    ).not.toContain(8000);
  }
});
