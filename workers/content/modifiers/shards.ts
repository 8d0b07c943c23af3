import { KILL_PAY, PAR_BONUS } from '../../../src/shared/content/economy';
import { counted } from '../../../src/shared/counted';
import { isMade, resultOf } from '../../../src/shared/par';
import { emit } from '../../game/rules/hook-dispatch';
import { cue, say } from '../../game/rules/narration/cues';
import type { Hooks } from '../../game/state/hooks';
import { turnOfFight, type World } from '../../game/state/world';

export const shards: Hooks = {
  onKill({ unit, source }): void {
    const { world } = this;
    const pay = { unit, source, amount: KILL_PAY[source] };
    emit(world, 'modifyPay', pay);
    if (turnOfFight(world) <= (world.floor.fight?.par ?? Infinity))
      earn(world, pay.amount + (unit.shards ?? 0), unit.cell);
    unit.shards = undefined;
  },
  onRoomCleared(room): void {
    if (isMade(room))
      earn(this.world, PAR_BONUS, this.owner.cell, resultOf(room) === 'under' ? 'medal' : 'made');
  },
};

function earn(world: World, amount: number, cell: number, par?: 'made' | 'medal'): void {
  if (amount === 0) return;
  world.run.shards += amount;

  cue(world, { type: 'gain', cell, ...(par && { par }) });
  say(world, `You earn ${counted(amount, 'shard')}.`, 'good');
}
