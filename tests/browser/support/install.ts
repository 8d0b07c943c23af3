import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

const DOWNLOADS = join(homedir(), '.cache', 'puppeteer');
export const IS_ROOT = process.getuid?.() === 0;

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Returns false where it cannot: without apt, or for a user other than root. */
export function installFromDebian(packages) {
  if (!IS_ROOT || !findOnPath(['apt-get'])) return false;
  execSync(
    `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages}`,
    { stdio: 'inherit' },
  );
  return true;
}

/** The path of a browser, which is installed first if the machine has none. */
export async function ensureBrowser({ title, kind, variable, names, usualPlaces, debianPackages }) {
  const downloaded = (await getInstalledBrowsers({ cacheDir: DOWNLOADS })).find(
    ({ browser }) => browser === kind,
  );
  const found =
    process.env[variable] || findOnPath(names) || usualPlaces.find(existsSync) || downloaded?.executablePath;
  if (found) return found;

  console.error(`No ${title} was found, so one is being installed. Set ${variable} to use your own.`);
  if (installFromDebian(debianPackages)) return findOnPath(names);
  const buildId = await resolveBuildId(kind, detectBrowserPlatform(), 'stable');
  return (await install({ browser: kind, buildId, cacheDir: DOWNLOADS })).executablePath;
}
