import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solve } from '../../cli/solve';
import { verify } from '../../cli/verify';
import { played } from '../fixtures/played';
import { printedBy } from '../fixtures/printed';
import { commandsOf, recordedRun } from '../fixtures/recorded-run';
import { scratchFolder } from '../fixtures/scratch-folder';

const { folder } = scratchFolder();
const solved = async (args) => JSON.parse((await printedBy(solve, args))[0]);

/** Saves a run whose doors have just shut, and returns the par that `play` answered with. */
async function saveAsDoorsShut(file) {
  const commands = commandsOf(recordedRun('7'));
  const upToDoors = commands.slice(0, commands.findIndex(({ type }) => type === 'enter') + 1);
  return (await played(`--seed 7 --save ${file}`, upToDoors)).at(-1).value.patch.status.fight.par;
}

test('as the doors shut, the line is a turn under par, clears the room through play, and verifies', async () => {
  const file = join(folder, 'shut.run.json.gz');
  const par = await saveAsDoorsShut(file);
  const { turns, line } = await solved(`--run ${file}`);
  expect(turns).toBe(par - 1);
  const answers = await played(`--run ${file} --save ${file}`, line);
  expect(answers[0].value.patch.status.fight).toEqual({ par, turn: 1 });
  expect(answers.at(-1).value.patch.card).toMatchObject([{ par, turns, hurt: false }]);
  expect(await printedBy(verify, file)).toEqual([expect.stringContaining('reproduced')]);
  await expect(solved(`--run ${file}`)).rejects.toThrow('The hero is not in a room with shut doors');
});

test('later in the fight, the line is from where the hero stands', async () => {
  const file = join(folder, 'later.run.json.gz');
  await saveAsDoorsShut(file);
  await played(`--run ${file} --save ${file}`, [{ type: 'wait' }]);
  const { turns, line } = await solved(`--run ${file}`);
  const answers = await played(`--run ${file}`, line);
  expect(answers.at(-1).value.patch.card).toMatchObject([{ turns: turns + 1 }]);
});

test('a search that finds nothing gives nulls, and a map or turns cannot be used with a run', async () => {
  const file = join(folder, 'short.run.json.gz');
  await saveAsDoorsShut(file);
  expect(await solved(`--run ${file} --budget 1`)).toEqual({
    turns: null,
    line: null,
    positions: 1,
    gaveUp: true,
  });
  for (const more of ['--turns 2', 'map.json'])
    await expect(solved(`--run ${file} ${more}`)).rejects.toThrow('--run cannot be used with');
});
