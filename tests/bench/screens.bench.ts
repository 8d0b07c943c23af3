// The wait for each screen, from a press until the screen's text is there, at full speed and with the page slowed.
import assert from 'node:assert';
import { recordingDocument } from '../../workers/formats/recording';
import { launchChromium } from '../browser/support/chromium';
import { Player } from '../browser/support/player';
import { serveSite } from '../browser/support/site';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { median } from './measure';
import { reportFigure } from './report';

const SEEDS = ['screens 1', 'screens 2', 'screens 3'];
/** Chromium can slow only the page's own thread, and not its workers. */
const SLOWDOWNS = [1, 4];

/** Runs in the page. It presses the button with this text, and waits for the selector to find something. */
async function timePress(text, selector) {
  const until = async (find) => {
    while (!find()) await new Promise((next) => setTimeout(next, 2));
    return find();
  };
  const scope = () => document.querySelector('dialog:modal') ?? document;
  const button = await until(() =>
    [...scope().querySelectorAll('button')].find((each) => each.textContent.startsWith(text)),
  );
  await hexdelve.current.value.page.board.drawn();
  const began = performance.now();
  button.click();
  await until(() => document.querySelector(selector));
  return performance.now() - began;
}

/** Plays these commands behind the page's back, and shows the run again. */
async function skipAhead(commands) {
  for (const command of commands) await hexdelve.connection.call(({ play }) => play.send(command));
  await hexdelve.router.reopen();
}

async function timeScreens(seed, slowdown) {
  const recording = recordedRun(seed, { commands: Infinity });
  const commands = commandsOf(recording);
  const entry = commands.findIndex(({ type }) => type === 'enter');
  const cleared = recording.steps.findIndex(({ patch }) => patch.card?.length === 1);
  const page = await (await browser.createBrowserContext()).newPage();
  page.on('pageerror', (error) => assert.fail(error));
  await page.setViewport({ width: 800, height: 450 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(site.game);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate((typed) => hexdelve.changeSeed(typed), seed);
  await page.emulateCPUThrottling(slowdown);

  const [times, player] = [{}, new Player(page)];
  const time = async (label, ...press) => {
    times[label] = await page.evaluate(timePress, ...press);
  };
  await time('Kits', 'Kits', '.feat');
  await player.press('Close');
  await time('Play, from the title', 'Play', '.action-bar');
  await page.evaluate(skipAhead, commands.slice(0, entry));
  await time('Entering a room, with its par', 'Enter the room', '.par-turns');
  await page.evaluate(skipAhead, commands.slice(entry + 1, cleared));
  await time('Retrying a room', 'Retry', '.exercise');
  await page.evaluate(
    (text) => hexdelve.connection.call(({ library }) => library.importRun(new File([text], 'run.json'))),
    JSON.stringify(recordingDocument(recording)),
  );
  await player.press('Menu');
  await time('The list of runs', 'Runs', '.shelf li');
  await time('The ending of a whole run', 'Ending', 'dialog .run-card');
  await page.browserContext().close();
  return times;
}

const site = await serveSite();
const browser = await launchChromium();
try {
  for (const slowdown of SLOWDOWNS) {
    const runs = [];
    for (const seed of SEEDS) runs.push(await timeScreens(seed, slowdown));
    for (const label of Object.keys(runs[0]))
      reportFigure(`${label}, at 1/${slowdown} speed`, { value: median(runs.map((times) => times[label])) });
  }
} finally {
  await browser.close();
  await site.close();
}
