import type { JSX } from 'preact';
import { LAST_DEPTH } from '../../../shared/content/regions';
import { TERRAINS } from '../../../shared/content/terrain';
import type { Page } from '../../page/mode';
import { Definitions } from '../../parts/widgets/definitions';
import { Dialog } from '../../parts/widgets/dialog';
import { KeyTables } from './key-tables';
import { Legend } from './legend';
import { MAIN_RULES } from './rule-articles';

const GOAL = `Go down ${LAST_DEPTH} floors, and kill the guardian of the last one. Nothing is left to chance: point at anything to see exactly what would happen.`;

const POINTERS = {
  Mouse:
    'Click a cell to walk there, an enemy to strike it, or a shut room to enter it. Shift+click an enemy to shove it. Right-click to examine anything. Drag to pan, and scroll to zoom.',
  Touch:
    'Tap a cell to walk there. When you are in danger, or tap a shut room, the first tap shows what would happen and a second tap does it. Hold to examine, drag to pan, and pinch to zoom.',
  Keyboard:
    'Step into an enemy to strike it, or hold Shift to shove it. Step into a shut door to enter its room. After you choose an action or an item, a step key picks the target and Enter confirms it.',
  'Text view': `A digit is floor at that height. The codex gives the sign of every other kind of ground, such as ${TERRAINS.shutDoor.glyph} for a shut door and ${TERRAINS.door.glyph} for an open one. A red box or red hatching is a mark, a pale box is a parapet, an underline is a road, and a crossed-out digit is rubble.`,
};

export function Help({ page }: { page: Page }): JSX.Element {
  return (
    <Dialog title="How to play" look="wide" onClose={page.closeDialog}>
      <p>{GOAL}</p>
      <Definitions look="columns definitions" of={Object.entries(MAIN_RULES)} />
      <p>The codex, which is in the menu, has the finer points and describes every enemy, relic and item.</p>
      <Legend />
      <h3>Controls</h3>
      <Definitions look="columns definitions" of={Object.entries(POINTERS)} />
      <KeyTables page={page} />
    </Dialog>
  );
}
