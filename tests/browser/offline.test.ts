import { expect, test } from 'vitest';
import { installedGame } from './support/installed-game';
import { useChromium } from './support/page';

const open = useChromium({ webgpu: false });

test('with its server gone, the site reloads from a sub-path and plays', async () => {
  const { player, shutDown, url } = await installedGame(open);
  shutDown();
  await expect(fetch(url)).rejects.toThrow();
  await player.page.reload();
  await player.ready();
  await player.command(() => player.press('Wait'));
  await player.press('Menu');
  await player.press('Codex');
  await player.read('dialog', /Guard/);
});

test('the site can be installed', async () => {
  const { player } = await installedGame(open);
  const { installabilityErrors } = await (await player.page.createCDPSession()).send(
    'Page.getInstallabilityErrors',
  );
  // Each test has a private window, in which nothing can be installed.
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
});
