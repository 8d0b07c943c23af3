import type { JSX } from 'preact';
import type { Preview } from '../../../shared/protocol/queries';
import { lossOf, type UnitView, type View } from '../../../shared/protocol/view';

interface HealthProps {
  readonly unit: UnitView;
  readonly view: View;
  readonly preview?: Preview;
}

/** What a unit stands to lose: by the previewed command, or else by a wait. */
function pendingLoss({ unit, view, preview }: HealthProps): number {
  if (preview && unit.id === view.hero.id) return preview.harm;
  if (preview) return preview.effects.find(({ id }) => id === unit.id)?.damage ?? 0;
  return lossOf(unit, view) ?? 0;
}

export function Health(props: HealthProps): JSX.Element {
  const { health, maxHealth } = props.unit;
  const kept = health - pendingLoss(props);
  const stateOf = (pip: number): string => (pip >= health ? 'lost' : pip >= kept ? 'losing' : '');
  return (
    <span class="pips" role="img" aria-label={`Health ${health} of ${maxHealth}`}>
      {Array.from({ length: maxHealth }, (_, pip) => (
        <i key={pip} class={stateOf(pip)} />
      ))}
    </span>
  );
}
