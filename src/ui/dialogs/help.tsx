import type { JSX } from 'preact';
import { DISENGAGE_COST, FLAT_COST, ROAD_COST, SLOPE_COST } from '../../shared/grid/steps';
import { Dialog } from '../dialog';
import type { Page } from '../mode';
import { KeyTables } from './key-tables';
import { Legend } from './legend';
import { RULE_ARTICLES } from './rule-articles';

const RULES = {
  'The goal':
    'Go down nine floors. On each, the stairs open when their keeper dies. Linger, and hunters come.',
  'A turn': `Walk as far as your points allow, then take one action. Level ground costs ${FLAT_COST} a step, a slope ${SLOPE_COST} and a road ${ROAD_COST}. Cliffs cannot be walked.`,
  Marks: `Monsters mark the cells that they will hit, and the blow lands after your action, on whoever stands there: other monsters too. Stepping out of a melee mark costs ${DISENGAGE_COST} more.`,
  Height:
    'A strike from above does 1 more. A shove moves a foe and its mark; off a cliff it hurts and stuns, and into water, lava or a chasm it kills.',
  'No dice': 'Point at anything to see exactly what would happen. Steps that revealed nothing can be undone.',
  ...Object.fromEntries(RULE_ARTICLES.map(({ title, text }) => [title, text])),
};

const POINTERS = {
  Mouse:
    'Click to move or strike; Shift+click a foe to shove it, or a safe cell to go there and end the turn; right click to examine. Drag to pan, and scroll to zoom.',
  Touch:
    'Tap to move. In danger, one tap previews and a second commits, or Dodge moves and ends the turn. Hold to examine, drag to pan, pinch to zoom.',
  Keyboard:
    'Step into a foe to strike it, or with Shift to shove it. Shift and a step to a safe cell ends the turn there. After choosing an action or a consumable, a step key picks its target and Enter commits.',
  'Text view':
    'A digit is floor at that height. # wall, O pillar, + door, * tall growth, ~ water, : chasm, = lava, < > stairs, _ shrine, ! cache, $ vault. Stripes are marks, a box is a parapet, an underline a road, and a struck digit clutter.',
};

function Definitions({ of }: { of: Record<string, string> }): JSX.Element {
  return (
    <dl class="definitions">
      {Object.entries(of).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ page }: { page: Page }): JSX.Element {
  return (
    <Dialog title="How to play" wide onClose={page.closeDialog}>
      <Definitions of={RULES} />
      <Legend />
      <h3>Controls</h3>
      <Definitions of={POINTERS} />
      <KeyTables page={page} />
    </Dialog>
  );
}
