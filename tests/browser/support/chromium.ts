import { Browser } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';
import { ensureBrowser, IS_ROOT } from './install';

// Chrome first: on GitHub's Ubuntu runners Chromium has no usable sandbox, and does not start.
const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  '/opt/google/chrome/chrome',
];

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

export function ensureChromium() {
  return ensureBrowser({
    title: 'Chrome or Chromium',
    kind: Browser.CHROME,
    variable: 'CHROME_PATH',
    names: NAMES,
    usualPlaces: USUAL_PLACES,
    debianPackages: 'chromium fonts-dejavu-core',
  });
}

/** With `webgpu: false` the page has the API but no adapter. `flags` are added to the usual ones. */
export async function launchChromium({ webgpu = true, flags = [] } = {}) {
  return puppeteer.launch({
    executablePath: await ensureChromium(),
    args: [
      ...(webgpu ? SOFTWARE_WEBGPU : ['--disable-gpu']),
      ...QUIET,
      ...flags,
      ...(IS_ROOT ? ['--no-sandbox'] : []),
    ],
    defaultViewport: { width: 800, height: 600 },
    timeout: 90_000,
  });
}
