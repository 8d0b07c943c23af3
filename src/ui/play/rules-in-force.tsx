import type { JSX } from 'preact';
import type { FloorView } from '../../shared/protocol/view';
import { Dialog } from '../dialog';
import { DifficultyRules } from '../difficulty-rules';
import { omenFor } from '../entries';
import type { Page } from '../mode';
import { OmenTerms } from './omens';

/** Names the difficulty and the floor's omen, on buttons that open their text. */
export function RulesInForce({ page, floor }: { page: Page; floor: FloorView }): JSX.Element {
  const { difficulty, omen } = floor;
  const title = omen && omenFor(omen).title;
  const dialog = (
    <Dialog title="Rules in force" onClose={page.closeDialog}>
      <h3>{title ? `This floor’s omen: ${title}` : 'This floor has no omen'}</h3>
      {omen && <OmenTerms name={omen} />}
      <h3>Difficulty {difficulty}</h3>
      <DifficultyRules difficulty={difficulty} />
    </Dialog>
  );
  return (
    <>
      <button type="button" onClick={() => page.openDialog(dialog)}>
        Difficulty {difficulty}
      </button>
      {title && (
        <button type="button" class="omen accent" onClick={() => page.openDialog(dialog)}>
          Omen: {title}
        </button>
      )}
    </>
  );
}
