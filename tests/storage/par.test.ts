import { expect, test } from 'vitest';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { accepted, newProfile } from './browser-profile';

const SEED = '7';
const { steps } = recordedRun(SEED);
const commands = commandsOf({ steps });
const shut = steps.findIndex(({ fight }) => fight);
const cleared = steps.findIndex(({ patch }) => patch.card?.length === 1);
const { fight } = steps[shut].patch.status;

async function playedUpTo(count) {
  const newTab = newProfile();
  const tab = newTab();
  const { id } = (await tab.open({ seed: SEED })).summary;
  await tab.send(commands.slice(0, count));
  return { newTab, tab, id };
}

async function importedElsewhere({ tab, id }) {
  const { blob, name } = accepted(await tab.library.exportRun(id));
  const other = newProfile()();
  return { tab: other, id: accepted(await other.library.importRun(new File([blob], name))).id };
}

test('par is the same in a new worker, and after an export', async () => {
  expect(fight.par).toBeGreaterThan(1);
  const played = await playedUpTo(shut);
  expect((await played.newTab().open({ seed: SEED })).patch.status.fight).toEqual(fight);
  const { tab, id } = await importedElsewhere(played);
  expect((await tab.open({ seed: SEED, run: id })).patch.status.fight).toEqual(fight);
});

test('the library gives a room’s fight once it is over, and an export carries it', async () => {
  const played = await playedUpTo(cleared - 1);
  const { tab, id } = played;
  expect((await tab.library.fight(id, 0)).reason).toBe('That room is not over yet.');
  await tab.send([commands[cleared - 1]]);
  const here = accepted(await tab.library.fight(id, 0));
  const other = await importedElsewhere(played);
  expect(accepted(await other.tab.library.fight(other.id, 0))).toEqual(here);
});
