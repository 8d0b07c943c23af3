import { expect, test } from 'vitest';
import { applyEdit } from '../../workers/workshop/edits';
import { readMapLink, writeMapLink } from '../../workers/workshop/map-link';
import { openFloor } from '../../workers/workshop/opened-map';

const throughLink = async (opened) => (await readMapLink(await writeMapLink(opened))).map.level;

test('a goal is an edit, which a link carries until it is taken off', async () => {
  const opened = openFloor({ seed: 'a', depth: 1 });
  const { status } = applyEdit(opened.map, { type: 'goal', turns: 4 });
  expect(status).toMatchObject({ goalTurns: 4, isEdited: true });
  expect((await throughLink(opened)).goal).toEqual({ turns: 4 });
  applyEdit(opened.map, { type: 'goal' });
  expect((await throughLink(opened)).goal).toBeUndefined();
});

test('a monster’s starting state and health can be set, linked and undone', async () => {
  const opened = openFloor({ seed: 'a', depth: 1 });
  const [before] = opened.map.units;
  applyEdit(opened.map, { type: 'change', id: before.id, changes: { state: 'windUp', health: 1 } });
  expect((await throughLink(opened)).units[0]).toMatchObject({
    kind: before.kind,
    state: 'windUp',
    health: 1,
  });
  expect(applyEdit(opened.map, { type: 'undo' }).units).toContainEqual(before);
});
