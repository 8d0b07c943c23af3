import { Browser } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';
import { ensureBrowser } from '../browser/support/install';

export async function launchFirefox() {
  const executablePath = await ensureBrowser({
    title: 'Firefox',
    kind: Browser.FIREFOX,
    variable: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    usualPlaces: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    // Mesa's Vulkan drivers include the software adapter.
    debianPackages: 'firefox-esr mesa-vulkan-drivers',
  });
  return puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'dom.webgpu.enabled': true, 'gfx.webgpu.ignore-blocklist': true },
    defaultViewport: { width: 800, height: 600 },
    timeout: 90_000,
  });
}
