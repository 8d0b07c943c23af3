import type { JSX } from 'preact';
import { DIFFICULTY_STEPS, MODIFIERS } from '../../../shared/content/modifiers';

/** The rules that a difficulty adds, the hardest step first. */
export function DifficultyRules({ difficulty }: { difficulty: number }): JSX.Element {
  const rules = DIFFICULTY_STEPS.slice(0, difficulty).map((name) => MODIFIERS[name]);
  if (rules.length === 0) return <p class="muted">There are no extra rules. Each step up adds one.</p>;
  return (
    <ul class="plain-list">
      {rules.toReversed().map(({ title, text }) => (
        <li key={title}>
          <strong>{title}.</strong> {text}
        </li>
      ))}
    </ul>
  );
}
