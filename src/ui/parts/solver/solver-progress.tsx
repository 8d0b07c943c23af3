import type { JSX } from 'preact';
import type { SolverClient } from '../../../client/solver-client';
import { Button } from '../widgets/buttons';
import { positionsText } from './wording';

interface ProgressProps {
  readonly solver: SolverClient;
  /** Such as "Searching". */
  readonly doing: string;
  readonly onCancel?: () => void;
}

/** Nothing while the solver is idle. */
export function SolverProgress({ solver, doing, onCancel }: ProgressProps): JSX.Element | null {
  const positions = solver.positions.value;
  if (positions === null) return null;
  return (
    <div class="field">
      <span class="muted">
        {doing}… {positions > 0 && positionsText(positions)}
      </span>
      <Button label="Cancel" onClick={onCancel ?? (() => solver.cancel())} />
    </div>
  );
}
