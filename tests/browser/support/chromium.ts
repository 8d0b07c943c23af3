import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  '/opt/google/chrome/chrome',
];
const DOWNLOADS = join(homedir(), '.cache', 'puppeteer');
const IS_ROOT = process.getuid?.() === 0;

// All four are needed: with fewer, the software device dies as soon as it draws to a canvas.
const SOFTWARE_WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of a Chromium, which is installed first if the machine has none. */
export async function ensureChromium() {
  const downloaded = (await getInstalledBrowsers({ cacheDir: DOWNLOADS })).find(
    ({ browser }) => browser === Browser.CHROME,
  );
  const found =
    process.env.CHROME_PATH ||
    findOnPath(NAMES) ||
    USUAL_PLACES.find(existsSync) ||
    downloaded?.executablePath;
  if (found) return found;

  console.error(
    'No Chrome or Chromium was found, so one is being installed. Set CHROME_PATH to use your own.',
  );
  if (IS_ROOT && findOnPath(['apt-get'])) {
    execSync(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core',
      { stdio: 'inherit' },
    );
    return findOnPath(NAMES);
  }
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOADS })).executablePath;
}

/** With `webgpu: false` the page has the API but no adapter. */
export async function launchChromium({ webgpu = true } = {}) {
  return puppeteer.launch({
    executablePath: await ensureChromium(),
    args: [...(webgpu ? SOFTWARE_WEBGPU : ['--disable-gpu']), ...QUIET, ...(IS_ROOT ? ['--no-sandbox'] : [])],
    defaultViewport: { width: 800, height: 600 },
    timeout: 90_000,
  });
}
