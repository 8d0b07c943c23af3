import { expect, inject, onTestFinished, test } from 'vitest';
import { PLAIN_LOOK } from '../../src/shared/content/look';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { launchFirefox } from './firefox';

test('Firefox compiles and runs every pipeline, at every quality', async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${inject('pages')}board.html`);
  await page.waitForFunction('window.show');
  const outcome = await page.evaluate(
    async (words, look) => {
      devices[0].pushErrorScope('validation');
      for (const quality of ['low', 'medium', 'high']) {
        board.setPreferences({ quality, pace: 3, reducedMotion: false, topDown: false });
        for (const shape of ['hex', 'square']) {
          show({ shape, columns: 5, rows: 5, words }, 'torches');
          board.showFigures([{ id: 1, cell: 12, facing: 0, look, role: 'hero' }]);
          board.showOverlay('goal', {
            outlines: [{ cells: [13], ink: 'goal' }],
            ghosts: [{ cell: 13, facing: 0, look, ink: 'outcome' }],
          });
          await board.settled();
          board.showSearch(new Uint8Array(25));
          await board.settled();
        }
      }
      return {
        told,
        error: (await devices[0].popErrorScope())?.message ?? null,
        pipelines: [...pipelines].sort(),
      };
    },
    Terrain.floor,
    PLAIN_LOOK,
  );
  const pipelines = [
    'air',
    'backdrop',
    'bloom',
    'blurAcross',
    'blurDown',
    'cell',
    'cube',
    'cubeGlow',
    'cubeShadow',
    'ghost',
    'plan',
    'silhouette',
    'sprite',
    'terrain',
    'terrainGlow',
    'terrainSearch',
    'terrainShadow',
  ];
  expect(outcome).toEqual({ told: [], error: null, pipelines });
});
