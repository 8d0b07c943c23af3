// From opening a link to a seed, with nothing cached, to the first move accepted, beside the release.
import { launchChromium } from '../browser/support/chromium';
import { serveSite } from '../browser/support/site';
import { median } from './measure';
import { buildReleasedSite } from './release';
import { reportRatio } from './report';
import { hostSlowly } from './slow-host';

const LINE = { megabitsASecond: 9, latencyMs: 60 };
const VIEWPORT = { width: 1024, height: 640 };
const ROUNDS = 9;

/** Runs in the page. It presses the key that waits as soon as there is a run, and notes when the turn has passed. */
function moveAtOnce() {
  delete Navigator.prototype.serviceWorker;
  const turn = () => window.hexdelve?.current.value?.mode.view?.status.turn;
  const until = async (isDone) => {
    while (!isDone()) await new Promise((next) => setTimeout(next, 4));
    return performance.now();
  };
  const moved = until(turn).then(() => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', code: 'Space', bubbles: true }));
    return until(() => turn() > 1);
  });
  const drawn = until(() => performance.getEntriesByName('hexdelve:ready').length > 0);
  window.times = async () => ({
    moved: await moved,
    drawn: await drawn,
    is3d: !!document.querySelector('#stage canvas'),
  });
}

async function open(address) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(VIEWPORT);
  await page.evaluateOnNewDocument(moveAtOnce);
  await page.goto(address);
  const times = await page.evaluate('times()');
  await context.close();
  if (!times.is3d) throw new Error(`${address} fell back to text.`);
  return times;
}

const site = await serveSite((root) => buildReleasedSite(`${root}/release`));
const { server, origin } = await hostSlowly(site.root, LINE);
const browser = await launchChromium();
try {
  const [ours, released] = [[], []];
  // The first round also starts the browser's GPU process, and is left out.
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await open(`${origin}/game/?seed=link+${round}`));
    released.push(await open(`${origin}/release/?seed=link+${round}`));
  }
  const report = (label, key, target) => {
    const [own, peer] = [ours, released].map((times) => median(times.slice(1).map((each) => each[key])));
    reportRatio(label, { ours: own, peer, peerName: 'the release', target });
  };
  report('A link, to the first frame', 'drawn');
  report('A link, to the first move accepted', 'moved', 2);
} finally {
  await browser.close();
  server.close();
  await site.close();
}
