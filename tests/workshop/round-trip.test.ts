import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LAST_DEPTH } from '../../src/shared/content/regions';
import { TOO_LARGE_FOR_LINK } from '../../src/shared/protocol/workshop';
import { readMap } from '../../workers/formats/map-reader';
import { readMapLink, writeMapLink } from '../../workers/workshop/map-link';
import { openBlank } from '../../workers/workshop/opened-map';
import { sampleOr } from '../fixtures/sample';
import { accepted, newProfile } from '../storage/browser-profile';
import { newWorkshop, openedOn } from './opened';
import { anySession } from './random-edits';

const floor = { seed: 'anvil', depth: 7, parameters: { columns: 40, rows: 30 } };

const levelIn = async (workshop) => readMap(new Uint8Array(await workshop.asFile().arrayBuffer()));

async function opening(address, newTab) {
  const { workshop } = newWorkshop(newTab);
  const view = accepted(await workshop.resume({ floor, ...address }));
  return { view, level: await levelIn(workshop) };
}

test('after any edits, the file, the kept map and the link each read back as the map on show', async () => {
  const property = fc.asyncProperty(anySession, async ([level, edits]) => {
    const newTab = newProfile();
    const { workshop, edit, copied, cells } = await openedOn(level, newTab);
    for (const each of edits) edit(each);
    const { status } = edit({ type: 'endStroke' });
    const shown = { ...level, cells, units: copied().units.map(({ id: _id, ...unit }) => unit) };
    const { id, linkText } = await workshop.whereabouts();

    expect(await levelIn(workshop)).toEqual(shown);
    expect((await opening({ linkText })).level).toEqual(shown);
    if (!status.isEdited) return;
    expect((await opening({ id }, newTab)).level).toEqual(shown);
    const isCompressed = async () =>
      'bytes' in (await newTab().database.use((tables) => tables.get('maps', id)));
    await expect.poll(isCompressed, { interval: 1, timeout: 30_000 }).toBe(true);
    expect((await opening({ id }, newTab)).level).toEqual(shown);
  });
  await fc.assert(property, { seed: 3, numRuns: sampleOr(20, 80) });
});

test('a link holds a floor only once the seed no longer gives it, as after a walk', async () => {
  const { workshop } = newWorkshop();
  const { id, cell } = accepted(workshop.generate(floor)).units.at(-1);
  expect((await workshop.whereabouts()).linkText).toBeNull();
  accepted(workshop.edit({ type: 'send', id, to: workshop.reach(cell, {}).at(-1), method: {} }));

  const { linkText } = await workshop.whereabouts();
  const { view, level } = await opening({ floor: { seed: 'other', depth: 1 }, linkText });
  expect(level).toEqual(await levelIn(workshop));
  expect(view).toMatchObject({ title: 'anvil, depth 7', floor, status: { isEdited: false } });
  expect((await opening({ linkText: linkText.slice(0, -9) })).view.warning).toMatch(/damaged or cut short/);
  expect((await opening({ linkText: '<é>' })).view.warning).toMatch(/damaged or cut short/);

  workshop.edit({ type: 'undo' });
  expect((await workshop.whereabouts()).linkText).toBeNull();
});

test('the link to an edited floor of play fits in a chat message of 2,000 characters', async () => {
  const { workshop } = newWorkshop();
  const address =
    'https://somebody.github.io/hexdelve/?seed=mossy+cairn+420&mode=workshop&depth=9&tab=edit&generator=2#map=';
  for (let place = 0; place < 4 * LAST_DEPTH; place++) {
    workshop.generate({ seed: `mossy cairn ${place}`, depth: 1 + (place % LAST_DEPTH) });
    accepted(
      workshop.edit({
        type: 'paint',
        brush: { layer: 'elevation', value: 'raise', size: 2 },
        from: 99,
        to: 300,
      }),
    );
    workshop.edit({ type: 'endStroke' });
    const { linkText } = await workshop.whereabouts();
    expect((address + linkText).length).toBeLessThanOrEqual(2000);
    expect((await opening({ linkText })).level).toEqual(await levelIn(workshop));
  }
});

test('a link that is cut anywhere is refused as cut short', async () => {
  const linkText = await writeMapLink(openBlank({ shape: 'hex', columns: 4, rows: 4 }));
  for (let length = 1; length < linkText.length; length++)
    await expect(readMapLink(linkText.slice(0, length))).rejects.toThrow('damaged or cut short');
});

test('a map that compresses to more than an address can hold is left out of its link', async () => {
  const { workshop } = newWorkshop();
  workshop.generate({ ...floor, parameters: { columns: 400, rows: 400 } });
  workshop.edit({ type: 'remove', id: 0 });
  expect((await workshop.whereabouts()).linkText).toBe(TOO_LARGE_FOR_LINK);
});

test("Play this map hands the game the map's region, hero and monsters' states", async () => {
  const fields = { region: 'caves', hero: { kind: 'corsair', health: 5 } };
  const units = [{ at: [1, 0], kind: 'guard', state: 'hunt', health: 1 }];
  const file = JSON.stringify({ format: 'hexdelve-map', version: 1, terrain: ['<...>'], units, ...fields });
  const { workshop } = newWorkshop();
  accepted(await workshop.open(new File([file], 'duel.json')));
  accepted(workshop.edit({ type: 'change', id: 0, changes: { cell: 3 } }));
  expect(accepted(workshop.asPlayable())).toMatchObject({
    ...fields,
    units: [{ cell: 3, state: 'hunt', health: 1 }],
  });
});
