import { launchChromium } from '../browser/support/chromium';
import { loadRun } from '../browser/support/load-run';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';

/** Builds and serves the game, and lends `work` a function that opens it in a window of some size. */
export async function inStudio(work) {
  const site = await serveSite();
  const browser = await launchChromium();
  const open = async (query, viewport) => {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(120_000);
    page.on('console', (message) => /error|warn/.test(message.type()) && console.error(message.text()));
    await page.setViewport(viewport);
    await page.goto(`${site.game}?${query}`);
    await page.waitForFunction(() => performance.getEntriesByName('hexdelve:ready').length > 0);
    return new Player(page);
  };
  try {
    await work(open);
  } finally {
    await browser.close();
    await site.close();
  }
}

export function changeSettings({ page }, changes) {
  return page.evaluate((wanted) => hexdelve.current.value.page.changeSettings(wanted), changes);
}

/** What a real GPU is given, though the software adapter takes seconds over each frame. */
export const BEST_STILL = { quality: 'high', motion: 'reduced' };

/** Shows a run with one of the hero's actions aimed at a cell. */
export async function showAim(player, run, { action, cell }) {
  await loadRun(player, run);
  const { page } = player;
  await page.addStyleTag({ content: '.hint { display: none }' });
  const slot = run.queries.view.hero.actions.findIndex(({ name }) => name === action);
  await page.evaluate(
    async (key, target) => {
      const { page, mode } = hexdelve.current.value;
      page.perform(key);
      await hexdelve.connection.call(({ play }) => play.log());
      mode.gestures.hover({ cell: target, shift: false, by: 'mouse' });
    },
    `action${slot + 1}`,
    cell,
  );
  await player.read('.preview-text', new RegExp(run.aim({ action, cell }).value.summary.split('.')[0]));
  await player.settled();
}
