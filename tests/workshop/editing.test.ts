import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCells, elevationAt, LAYERS, terrainAt } from '../../src/shared/grid/cells';
import { MAX_ROADS } from '../../src/shared/grid/level';
import { Terrain } from '../../src/shared/grid/terrain-table';
import { readMap } from '../../workers/formats/map-reader';
import { writeMap } from '../../workers/formats/map-writer';
import { EditedMap } from '../../workers/workshop/edited-map';
import { applyEdit } from '../../workers/workshop/edits';
import { drawnMap } from '../fixtures/drawn-map';
import { sampleOr } from '../fixtures/sample';
import { plainCosts } from '../search/plain-dijkstra';
import { newWorkshop, openedOn } from './opened';
import { anySession, paint } from './random-edits';

const unitsOn = (cells) => cells.map((cell) => ({ cell, facing: 0 }));

test('any run of edits undoes to where it began, and redoes to where it ended', async () => {
  const property = fc.asyncProperty(anySession, async ([level, edits]) => {
    const { edit, saved, copied } = await openedOn(level);
    const began = await saved();
    for (const each of edits) edit(each);
    const ended = await saved();
    let undone = 0;
    for (let { status } = edit({ type: 'endStroke' }); status.canUndo; undone++)
      ({ status } = edit({ type: 'undo' }));
    expect([await saved(), JSON.parse(writeMap({ ...level, ...copied() }))]).toEqual([began, began]);
    for (; undone > 0; undone--) edit({ type: 'redo' });
    expect(await saved()).toEqual(ended);
  });
  await fc.assert(property, { seed: 1, numRuns: sampleOr(40, 150) });
});

test('after any edits, the map reopens as the page has it, and searches see the changes', async () => {
  const property = fc.asyncProperty(anySession, async ([level, edits]) => {
    const { workshop, edit, copied, cells } = await openedOn(level);
    workshop.longestQuery(null, {});
    for (const each of edits) edit(each);
    const reopened = readMap(new Uint8Array(await workshop.asFile().arrayBuffer()));
    expect(reopened).toEqual({ ...level, cells, units: copied().units.map(({ id: _id, ...unit }) => unit) });

    const ends = workshop.longestQuery(null, {});
    if (!ends) return;
    const costs = plainCosts(cells, ends.start, { occupied: reopened.units.map(({ cell }) => cell) });
    expect(workshop.journey({ ...ends, method: {} }, false).route.cost).toBe(Math.max(...costs.values()));
  });
  await fc.assert(property, { seed: 2, numRuns: sampleOr(40, 150) });
});

test('a stroke is one step of the history, leaves no gaps, and raises each cell once', async () => {
  const { edit, cells } = await openedOn({ ...drawnMap('0 0 0 9 0'), units: [] });
  const heights = () => [0, 1, 2, 3, 4].map((cell) => elevationAt(cells, cell));
  edit(paint('elevation', 'raise', 0, 3));
  edit(paint('elevation', 'raise', 3, 1));
  expect(heights()).toEqual([1, 1, 1, 9, 0]);
  expect(edit({ type: 'undo' }).status).toEqual({ canUndo: false, canRedo: true, isEdited: false });
  expect(heights()).toEqual([0, 0, 0, 9, 0]);
});

test('a road follows the stroke, down the rim too, and the eraser lifts both of its ends', async () => {
  const { edit, saved } = await openedOn({ ...drawnMap('0 0\n0 0\n0 0'), units: [] });
  edit(paint('roads', 1, 0, 4));
  expect((await saved()).roads).toEqual([
    [0, 0, 0, 1],
    [0, 1, 0, 2],
  ]);
  edit(paint('roads', 0, 4));
  expect((await saved()).roads).toEqual([[0, 0, 0, 1]]);
});

test('a stroke that was begun on another map is refused', async () => {
  const { edit } = await openedOn({ ...drawnMap('. . .'), units: [] });
  expect(edit(paint('clutter', 1, 900, 1)).reason).toBe('That stroke is off the map.');
});

test('a wall is painted round a unit', async () => {
  const { edit, cells } = await openedOn({ ...drawnMap('. . .'), units: unitsOn([1]) });
  edit(paint('terrain', Terrain.wall, 0, 2));
  expect([0, 1, 2].map((cell) => terrainAt(cells, cell).ground)).toEqual(['wall', 'floor', 'wall']);
});

test('units block each other, and a walk ends facing the way it went', async () => {
  const { edit } = await openedOn({ ...drawnMap('. . . . .'), units: unitsOn([0, 2]) });
  const send = (id, to) => edit({ type: 'send', id, to, method: {} });
  expect(send(0, 3).reason).toBe('There is no route to that cell.');
  expect(send(0, 2).reason).toBe('A unit already stands there.');
  expect(send(1, 4)).toMatchObject({
    walk: { id: 1, path: [2, 3, 4] },
    units: [{ cell: 0 }, { cell: 4, facing: 1 }],
  });
  expect(send(0, 3)).toMatchObject({
    walk: { path: [0, 1, 2, 3] },
    status: { canUndo: true, isEdited: false },
  });
});

test.each(['send', 'change'])('a monster that is moved by %s is an edit', async (type) => {
  const { edit } = await openedOn({ ...drawnMap('. . .'), units: [{ cell: 0, facing: 0, kind: 'guard' }] });
  expect(edit({ type, id: 0, to: 2, method: {}, changes: { cell: 2 } }).status.isEdited).toBe(true);
});

test('a stroke on a large map sends only the cells that it changed', () => {
  const { workshop } = newWorkshop();
  workshop.create({ shape: 'hex', columns: 1024, rows: 1024 });
  const { cells } = workshop.edit(paint('clutter', 4, 500_000, 500_009, 2)).value;
  expect(cells.cells).toHaveLength(7 + 9 * 3);
});

test('the editor lays no road past the limit, and loses none of the stroke that met it', () => {
  const cells = createCells({ shape: 'hex', columns: 1001, rows: 1001 });
  const [EAST, WEST] = [1, 4].map((direction) => 1 << (LAYERS.roads.shift + direction));
  // Every east-west road of all rows but the first, less two.
  for (let cell = 1001; cell < cells.words.length - 3; cell++) {
    if (cell % 1001 === 1000) continue;
    cells.words[cell] |= EAST;
    cells.words[cell + 1] |= WEST;
  }
  const map = new EditedMap({ cells, units: [] });
  expect(() => applyEdit(map, paint('roads', 1, 0, 5))).toThrow('limit of 1000000 roads');
  expect(map.roadCount).toBe(MAX_ROADS);
  expect(applyEdit(map, { type: 'endStroke' }).cells.cells).toEqual([0, 1, 2]);
});
