import type { JSX } from 'preact';
import type { FloorView } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { DifficultyRules } from '../../parts/content/difficulty-rules';
import { omenFor } from '../../parts/content/entries';
import { twistFor } from '../../parts/score/twist';
import { Dialog } from '../../parts/widgets/dialog';
import { OmenTerms } from './omens';

export function RulesInForce({ floor: { difficulty, omen, twist } }: { floor: FloorView }): JSX.Element {
  return (
    <>
      {twist && <h3>{`The daily’s twist: ${twistFor(twist).title}`}</h3>}
      {twist && <p>{twistFor(twist).text}</p>}
      <h3>{omen ? `This floor’s omen: ${omenFor(omen).title}` : 'This floor has no omen'}</h3>
      {omen && <OmenTerms name={omen} />}
      <h3>Difficulty {difficulty}</h3>
      <DifficultyRules difficulty={difficulty} />
    </>
  );
}

/** Names the floor's omen, and the twist or else the difficulty, on buttons that open their text. */
export function RuleButtons({ page, floor }: { page: Page; floor: FloorView }): JSX.Element {
  const open = (): void =>
    page.openDialog(
      <Dialog title="Rules in force" onClose={page.closeDialog}>
        <RulesInForce floor={floor} />
      </Dialog>,
    );
  return (
    <>
      {floor.omen && (
        <button type="button" class="rule omen" onClick={open}>
          Omen: {omenFor(floor.omen).title}
        </button>
      )}
      <button type="button" class="rule" onClick={open}>
        {floor.twist ? `Twist: ${twistFor(floor.twist).title}` : `Difficulty ${floor.difficulty}`}
      </button>
    </>
  );
}
