import type { JSX } from 'preact';
import { counted } from '../../../shared/counted';
import { Icon } from '../../parts/widgets/icon';

/** `gaining` is what the previewed command would pay. */
export function Purse({ shards, gaining = 0 }: { shards: number; gaining?: number }): JSX.Element {
  return (
    <span class="purse">
      <Icon name="shard" />
      {counted(shards, 'shard')}
      {gaining > 0 && <b class="good">{` +${gaining}`}</b>}
    </span>
  );
}
