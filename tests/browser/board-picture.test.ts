import { expect, inject, test } from 'vitest';
import { HEROES } from '../../src/shared/content/heroes';
import { MONSTERS } from '../../src/shared/content/monsters';
import { Fog, LAYERS, UNKNOWN_WORD, writeLayer } from '../../src/shared/grid/cells';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { levelGround } from '../render/fixtures';
import { useChromium } from './support/page';
import { pictureOf } from './support/picture';

const open = useChromium();
const SIDE = 15;
const MIDDLE = 7 * SIDE + 7;

/** The board over magenta, which nothing that it draws comes near. */
async function openBoard(cells, centre = MIDDLE, viewport = { width: 480, height: 360 }) {
  const page = await open(`${inject('pages')}board.html?magenta`, { viewport });
  await page.waitForFunction('window.show');
  await page.evaluate(
    (map, cell) => {
      board.setPreferences({ quality: 'auto', pace: 3, reducedMotion: true, topDown: false });
      show(map);
      board.viewpoint.centre(cell);
    },
    { ...cells, words: [...cells.words] },
    centre,
  );
  return {
    page,
    locate: (cell) => page.evaluate((at) => board.locate(at), cell),
    async after(work = () => {}, ...args) {
      await page.evaluate(work, ...args);
      await page.evaluate(() => board.settled());
      return pictureOf(page);
    },
  };
}

const isMagenta = (red, green, blue) => red > 250 && green < 5 && blue > 250;
const luminance = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

test.each(['hex', 'square'])(
  '%s ground is drawn, rock and the unknown are not, and the search washes it',
  async (shape) => {
    const cells = levelGround(SIDE, SIDE, shape);
    const [rock, unknown, dim, frontier, closed] = [-3, 3, 2 * SIDE, -2 * SIDE, -2 * SIDE + 1].map(
      (offset) => MIDDLE + offset,
    );
    for (const row of [-1, 0, 1]) {
      cells.words.fill(Terrain.rock, rock + row * SIDE - 1, rock + row * SIDE + 2);
      cells.words.fill(UNKNOWN_WORD, unknown + row * SIDE - 1, unknown + row * SIDE + 2);
    }
    writeLayer(cells, dim, LAYERS.fog, Fog.dim);
    const { after, locate } = await openBoard(cells);
    const picture = await after(
      (states) => board.showSearch(new Uint8Array(states)),
      [...cells.words.keys()].map((cell) => [frontier, closed].indexOf(cell) + 1),
    );
    const colourOf = async (cell) => picture.at(await locate(cell));
    expect(isMagenta(...(await colourOf(MIDDLE)))).toBe(false);
    expect(isMagenta(...(await colourOf(rock)))).toBe(true);
    expect(isMagenta(...(await colourOf(unknown)))).toBe(true);
    expect(luminance(await colourOf(dim))).toBeLessThan(luminance(await colourOf(MIDDLE)) - 8);
    expect(luminance(await colourOf(frontier))).toBeGreaterThan(luminance(await colourOf(closed)) + 80);
    const plain = await after(() => board.showSearch(null));
    expect(plain.at(await locate(frontier))).not.toEqual(await colourOf(frontier));
  },
);

test('no triple of elevations from 0 to 3 lets the backdrop through, from any side', async () => {
  // Two by two cells hold two corners, one pointing up and one down. Sixty-four such blocks hold every triple in both.
  const [side, margin] = [64, 24];
  const cells = levelGround(side, side);
  for (let triple = 0; triple < 64; triple++) {
    const first = (margin + 2 * (triple >> 3)) * side + margin + 2 * (triple & 7);
    const [a, b, c] = [triple & 3, (triple >> 2) & 3, triple >> 4];
    for (const [offset, elevation] of [
      [0, a],
      [1, b],
      [side, c],
      [side + 1, a],
    ])
      writeLayer(cells, first + offset, LAYERS.elevation, elevation);
  }
  // At this density the canvas is not scaled, so a crack of one pixel shows. Cells stay wide enough for terraces.
  const { page, after, locate } = await openBoard(cells, 32 * side + 32, {
    width: 400,
    height: 360,
    deviceScaleFactor: 2,
  });
  // The canvas has no size until its first frame, and a zoom before that would be lost.
  await after();
  await page.evaluate(() => board.viewpoint.zoom(0.55));
  for (const [turn, topDown] of [
    [0, false],
    [1, false],
    [2, false],
    [1, false],
    [1, true],
  ]) {
    const picture = await after(
      (sixths, topDown) => {
        board.setPreferences({ quality: 'auto', pace: 3, reducedMotion: true, topDown });
        board.viewpoint.turn(sixths);
      },
      turn,
      topDown,
    );
    expect(picture.count(isMagenta)).toBe(0);
    for (const corner of [0, 15, 15 * side, 15 * side + 15]) {
      const { x, y } = await locate(margin * side + margin + corner);
      expect(x > 0 && x < 400 && y > 0 && y < 360).toBe(true);
    }
  }
});

test('an outline and a figure behind a cliff still show', async () => {
  const cells = levelGround(SIDE, SIDE);
  for (let cell = MIDDLE + SIDE - 4; cell < MIDDLE + 3 * SIDE; cell++)
    writeLayer(cells, cell, LAYERS.elevation, 9);
  const { page, after, locate } = await openBoard(cells);
  const isRed = (red, green, blue) => red > 170 && red > 1.5 * green && red > 1.5 * blue;
  const bare = await after();
  const at = await locate(MIDDLE);
  expect(await page.evaluate((point) => board.pick(point), at)).not.toBe(MIDDLE);
  expect(bare.count(isRed)).toBe(0);

  const outlined = await after(
    (cell) => board.showOverlay('goal', { outlines: [{ cells: [cell], ink: 'goal' }] }),
    MIDDLE,
  );
  expect(outlined.count(isRed, at, 20)).toBeGreaterThan(30);
  const foe = { id: 1, cell: MIDDLE, facing: 0, look: MONSTERS.ooze.look, role: 'foe' };
  const shadowed = await after((figure) => {
    board.showOverlay('goal', null);
    board.showFigures([figure]);
  }, foe);
  const isIvory = (red, green, blue) => Math.hypot(red - 185, green - 176, blue - 158) < 4;
  expect([bare, shadowed].map((picture) => isIvory(...picture.at({ x: at.x, y: at.y - 3 })))).toEqual([
    false,
    true,
  ]);
});

test('a click on the pixels of a raised cell picks that cell, and a unit sent there arrives', async () => {
  const cells = levelGround(SIDE, SIDE);
  const raised = MIDDLE + 2;
  writeLayer(cells, raised, LAYERS.elevation, 6);
  const { page, after } = await openBoard(cells);
  const picture = await after((cell) => {
    board.showSearch(new Uint8Array(cells.words.length).fill(1, cell, cell + 1));
    window.picked = [];
    board.element.onclick = ({ offsetX, offsetY }) => picked.push(board.pick({ x: offsetX, y: offsetY }));
  }, raised);
  const isYellow = ([red, green, blue]) => red > 200 && green > 170 && blue < 110;
  const grid = Array.from({ length: 120 * 90 }, (_, at) => ({
    x: 4 * (at % 120),
    y: 4 * Math.floor(at / 120),
  }));
  // A click lands where four pixels meet.
  const isOnCap = ({ x, y }) =>
    [0, 1, 2, 3].every((at) => isYellow(picture.at({ x: x - (at & 1), y: y - (at >> 1) })));
  const onCap = grid.filter(isOnCap);
  expect(onCap.length).toBeGreaterThan(5);
  for (const { x, y } of onCap) await page.mouse.click(x, y);
  expect(await page.evaluate('picked')).toEqual(onCap.map(() => raised));

  const path = [MIDDLE, MIDDLE + 1, raised];
  const arrived = await after(
    (figure, path) => {
      board.showFigures([figure]);
      board.showFigures(
        [{ ...figure, cell: path.at(-1) }],
        [{ type: 'move', id: 1, path, gait: 'walk', beat: 0 }],
      );
    },
    { id: 1, cell: MIDDLE, facing: 1, look: HEROES.delver.look, role: 'plain' },
    path,
  );
  expect(onCap.filter((point) => isYellow(arrived.at(point))).length).toBeLessThan(onCap.length * 0.7);
});

test('the lowest and the highest quality draw every kind of thing without a GPU error', async () => {
  const cells = levelGround(SIDE, SIDE);
  for (const [place, terrain] of Object.values(Terrain).entries())
    cells.words[MIDDLE - 2 * SIDE - 6 + place] = terrain;
  const { page, locate } = await openBoard(cells);
  const [marked, plain] = [MIDDLE + 2 * SIDE, MIDDLE + 2 * SIDE + 2];
  const hero = { id: 1, cell: MIDDLE, facing: 1, look: HEROES.delver.look, role: 'hero' };
  const overlay = {
    areas: [{ cells: [MIDDLE], ink: 'reach' }],
    outlines: [{ cells: [marked], ink: 'mark' }],
    labels: [{ cell: MIDDLE + 2, text: '12', ink: 'path' }],
  };
  const pictures = [];
  for (const quality of ['low', 'high']) {
    await page.evaluate(
      (quality, hero, overlay) => {
        show({ ...cells, words: [...cells.words] }, 'torches');
        board.setPreferences({ quality, pace: 3, reducedMotion: true, topDown: false });
        board.showFigures([hero]);
        board.showOverlay('all', overlay);
        return board.settled();
      },
      quality,
      hero,
      overlay,
    );
    pictures.push(await pictureOf(page));
  }
  for (const picture of pictures) {
    const [[markedRed], [plainRed]] = [picture.at(await locate(marked)), picture.at(await locate(plain))];
    expect(markedRed - plainRed, 'the red of a mark').toBeGreaterThan(30);
    const isLava = (red, green, blue) => red > 220 && green < 150 && blue < 90;
    expect(picture.count(isLava), 'the glow of lava').toBeGreaterThan(20);
  }
  expect(pictures[0].data.equals(pictures[1].data)).toBe(false);
});
