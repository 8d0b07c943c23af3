import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isGuardian, isMonsterName, MONSTERS } from '../../../shared/content/monsters';
import { phasesOf } from '../../../shared/content/monsters/kind';
import type { Preview } from '../../../shared/protocol/queries';
import type { View } from '../../../shared/protocol/view';
import { entryFor } from '../../parts/content/entries';
import { foesAtHand } from '../surroundings';
import { Health } from './health';

/** A guardian's name and health. It is animated in the turn in which the guardian is first met. */
export function GuardianBar({ view, preview }: { view: View; preview?: Preview }): JSX.Element | null {
  const met = useRef({ depth: 0, turn: 0 });
  const { floor, status } = view;
  const guardian = foesAtHand(view).find(isGuardian);
  if (!guardian) return null;

  if (met.current.depth !== floor.depth) met.current = { depth: floor.depth, turn: status.turn };
  const isEntrance = met.current.turn === status.turn && guardian.health === guardian.maxHealth;
  const { title } = entryFor('unit', guardian.kind);
  const phases = isMonsterName(guardian.kind) ? phasesOf(MONSTERS[guardian.kind], guardian.maxHealth) : [];
  return (
    <section class={isEntrance ? 'guardian entrance' : 'guardian'} aria-label="Guardian">
      <h2 class="accent">{title}</h2>
      <div class="guardian-health">
        <Health unit={guardian} view={view} preview={preview} />
        {phases.map(({ atHealth }) => (
          <span key={atHealth} class="phase" style={`left:${(100 * atHealth) / guardian.maxHealth}%`} />
        ))}
      </div>
      <b aria-hidden="true">{guardian.health}</b>
    </section>
  );
}
