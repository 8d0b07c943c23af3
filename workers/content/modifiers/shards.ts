import { KILL_PAY } from '../../../src/shared/content/economy';
import { counted } from '../../../src/shared/counted';
import { emit } from '../../game/rules/hook-dispatch';
import { cue, say } from '../../game/rules/narration';
import type { Hooks } from '../../game/state/hooks';

export const shards: Hooks = {
  onKill({ unit, source }): void {
    const { world } = this;
    const pay = { unit, source, amount: KILL_PAY[source] };
    emit(world, 'modifyPay', pay);
    const amount = pay.amount + (unit.shards ?? 0);
    unit.shards = undefined;
    if (amount === 0) return;
    world.run.shards += amount;
    world.run.merits = { ...world.run.merits, shards: world.run.merits.shards + amount };
    cue(world, { type: 'gain', cell: unit.cell });
    say(world, `You gain ${counted(amount, 'shard')}.`, 'good');
  },
};
