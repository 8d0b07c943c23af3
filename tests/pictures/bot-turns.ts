import { play } from '../../workers/bots/play';
import { Run } from '../../workers/run';

/**
 * Lets the careful bot play a seed, and returns the turns to which `judge(run, view)` gives a score, best first.
 * Each has what the judge returned, the bot's `next` command, and `replay`, which gives the run at that moment.
 */
export function judgedTurns(seed, judge) {
  const run = Run.start({ seed });
  const commands = [];
  const turns = [];
  play(run, 'careful', (command, _update, view) => {
    commands.push(command);
    const verdict = view.status.threatened && !view.status.ending && judge(run, view);
    if (verdict?.score > 0) turns.push({ ...verdict, seed, floor: view.floor, played: commands.length });
  });
  const replay = (played) => {
    const again = Run.start({ seed });
    for (const command of commands.slice(0, played)) again.send(command);
    return again;
  };
  return turns
    .map((turn) => ({ ...turn, next: commands[turn.played], replay: () => replay(turn.played) }))
    .sort((one, other) => other.score - one.score);
}
