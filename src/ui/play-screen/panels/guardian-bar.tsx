import type { JSX } from 'preact';
import { isGuardian, isMonsterName, MONSTERS } from '../../../shared/content/monsters';
import { phasesOf } from '../../../shared/content/monsters/kind';
import { entryFor } from '../../parts/content/entries';
import type { RunProps } from '../run-screen';
import { foesAtHand } from '../surroundings';
import { Health } from './health';

/** A guardian's name and health. Until the guardian is hurt, the bar makes an entrance when it appears. */
export function GuardianBar(props: RunProps): JSX.Element | null {
  const guardian = foesAtHand(props.view).find(isGuardian);
  if (!guardian) return null;

  const isEntrance = guardian.health === guardian.maxHealth;
  const { title } = entryFor('unit', guardian.kind);
  const phases = isMonsterName(guardian.kind) ? phasesOf(MONSTERS[guardian.kind], guardian.maxHealth) : [];
  return (
    <section class={isEntrance ? 'guardian entrance' : 'guardian'} aria-label="Guardian">
      <h2 class="accent">{title}</h2>
      <div class="guardian-health">
        <Health {...props} unit={guardian} />
        {phases.map(({ atHealth }) => (
          <span key={atHealth} class="phase" style={`left:${(100 * atHealth) / guardian.maxHealth}%`} />
        ))}
      </div>
      <b aria-hidden="true">{guardian.health}</b>
    </section>
  );
}
