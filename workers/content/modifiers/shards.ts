import { CHAIN_PAY, KILL_PAY } from '../../../src/shared/content/economy';
import { counted } from '../../../src/shared/counted';
import { emit } from '../../game/rules/hook-dispatch';
import { cue, say, witnesses } from '../../game/rules/narration';
import type { Hooks } from '../../game/state/hooks';
import type { Unit } from '../../game/state/unit';

export const shards: Hooks = {
  onKill({ unit, source }): void {
    const { world } = this;
    if (!pays(unit)) return;
    const pay = { unit, source, amount: KILL_PAY[source] + (world.context.kills++ > 0 ? CHAIN_PAY : 0) };
    emit(world, 'modifyPay', pay);
    const amount = pay.amount + (unit.shards ?? 0);
    unit.shards = undefined;
    if (amount === 0) return;
    world.run.shards += amount;
    world.run.merits = { ...world.run.merits, shards: world.run.merits.shards + amount };
    if (witnesses(world, unit)) cue(world, { type: 'gain', cell: unit.cell });
    say(world, `You gain ${counted(amount, 'shard')}.`, 'good');
  },
};

/** Monsters that can be had without end are worth nothing. */
export function pays({ summoned, latecomer }: Unit): boolean {
  return !summoned && !latecomer;
}
