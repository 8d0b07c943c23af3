import type { JSX } from 'preact';
import { Check, Slider, stopsBetween } from '../../../parts/widgets/fields';
import { GREATEST_SPEED } from '../choices';
import type { Workbench } from '../workbench';

const SPEEDS = stopsBetween(1, GREATEST_SPEED);

/** How a unit moves: its speed on hexes, and its neighbours on squares. */
export function MoverControls({ bench }: { bench: Workbench }): JSX.Element {
  const { speed, diagonals } = bench.method.value;
  return bench.map.shape.value === 'square' ? (
    <Check
      label="Diagonals (eight neighbours)"
      checked={diagonals}
      onToggle={(on) => bench.choose({ diagonals: on })}
    />
  ) : (
    <Slider
      label="Speed"
      stops={SPEEDS}
      value={speed}
      onSlide={(wanted) => bench.choose({ speed: wanted })}
    />
  );
}
