import type { JSX } from 'preact';
import { lossOf, type UnitView } from '../../../shared/protocol/view';
import type { RunProps } from '../run-screen';

type HealthProps = RunProps & { readonly unit: UnitView };

/** What a unit stands to lose: by the previewed command, or else by a wait. */
function pendingLoss({ unit, view, screen }: HealthProps): number {
  const { preview } = screen.state;
  if (!preview) return lossOf(unit, view) ?? 0;
  if (unit.id === view.hero.id) return preview.harm;
  return preview.effects.find(({ id }) => id === unit.id)?.damage ?? 0;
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
