import type { JSX } from 'preact';
import { Icon } from '../icon';

export function shardsInWords(count: number): string {
  return `${count} ${count === 1 ? 'shard' : 'shards'}`;
}

/** `gaining` is what the previewed command would pay. */
export function Purse({ shards, gaining = 0 }: { shards: number; gaining?: number }): JSX.Element {
  return (
    <span class="purse">
      <Icon name="shard" />
      {shardsInWords(shards)}
      {gaining > 0 && <b class="good">{` +${gaining}`}</b>}
    </span>
  );
}
