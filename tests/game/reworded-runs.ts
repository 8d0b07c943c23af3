import { figuresOf } from '../../src/ui/play-screen/figures';
import { inputOverlays, viewOverlays } from '../../src/ui/play-screen/overlays';
import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';

/** What a bot does in a run and what the board shows, apart from what the log says. */
export function watch(setup, policy) {
  const run = Run.start(setup);
  const [commands, signs, log] = [[], [], []];
  const {
    cause: _cause,
    hash: _hash,
    ...outcome
  } = play(run, policy, (command, { cues }, view) => {
    const aim = { cell: (view.monsters.at(-1) ?? view.hero).cell };
    const answer = { aim, preview: run.aim(aim), examination: run.examine(aim.cell) };
    commands.push(command);
    signs.push(JSON.stringify([figuresOf(view), viewOverlays(view), inputOverlays(view, answer)]));
    log.push(...cues.flatMap(({ text }) => text ?? []));
  });
  return { outcome, commands, signs, log };
}
