import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bot } from '../../cli/bot';
import { verify } from '../../cli/verify';
import { readFightLink } from '../../workers/formats/fight';
import { packText } from '../../workers/formats/link-text';
import { stepOf } from '../../workers/recording/recorder';
import { Run } from '../../workers/run';
import { played } from '../fixtures/played';
import { printedBy } from '../fixtures/printed';
import { scratchFolder } from '../fixtures/scratch-folder';

const { folder } = scratchFolder();

test('play --kit brings its hero and relic, which a saved run keeps and verify reproduces', async () => {
  const file = join(folder, 'kit.run.json.gz');
  await played(`--seed s --kit Titan --save ${file}`, [{ type: 'explore' }]);
  const [{ value }] = await played(`--run ${file}`, []);
  expect(value.patch).toMatchObject({
    floor: { kit: 'titan' },
    hero: { kind: 'wrestler', relics: ['quakeBoots'] },
  });
  expect((await printedBy(verify, file)).join()).toContain('reproduced');
});

test('bot --kit records a run that verify reproduces', async () => {
  const [line] = await printedBy(bot, `--policy random --seeds 1 --kit titan --record ${folder}`);
  expect(JSON.parse(line)).toMatchObject({ hero: 'wrestler', kit: 'titan' });
  const verdict = await printedBy(verify, join(folder, 'random-titan-1.recording.json.gz'));
  expect(verdict.join()).toContain('reproduced');
});

test('a fight’s link keeps the kit’s relic and drawback', async () => {
  const run = Run.start({ seed: 's', kit: 'titan' });
  const door = () => run.queries.view.status.choices.find(({ kind }) => kind === 'room');
  while (!door()) expect(run.send({ type: 'explore' }).ok).toBe(true);
  const { command } = door();
  const { fight } = stepOf(run, command, run.send(command).value);
  const { state } = await readFightLink(await packText(fight));
  expect(state).toMatchObject({ relics: ['quakeBoots'], ruleset: { kit: 'titan', omen: 'throng' } });
});

test.each([
  ['--seed s --kit wizard', /--kit must be one of usurper, .* not "wizard"/],
  ['--seed s --kit titan --hero delver', /--kit titan is for the Wrestler.* hero delver/],
  ['--seed daily\t2027-01-03 --kit titan', /titan cannot go with a daily/],
  ['--map tests/fixtures/samples/map-v1.json --kit titan', /kit cannot go with a map/],
  ['--run any --kit titan', /--kit cannot be used with --run/],
])('play %s is refused', async (flags, reason) => {
  await expect(played(flags, [])).rejects.toThrow(reason);
});

test('bot refuses a kit for all the heroes', async () => {
  const printing = printedBy(bot, '--policy random --seeds 1 --kit titan --hero all');
  await expect(printing).rejects.toThrow(/--kit titan is for the Wrestler/);
});
