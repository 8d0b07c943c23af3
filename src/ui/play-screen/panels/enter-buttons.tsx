import type { JSX } from 'preact';
import { DIRECTION_NAMES, directionToward } from '../../../shared/grid/hex';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { keyOf } from '../../parts/widgets/action-button';
import { Icon } from '../../parts/widgets/icon';
import type { Controls } from '../controls';
import { doorsOnOffer } from '../surroundings';

interface EnterButtonsProps {
  readonly page: Page;
  readonly view: View;
  readonly controls: Controls;
}

/** A button for each shut door beside the hero. The key belongs to the first. */
export function EnterButtons({ page, view, controls }: EnterButtonsProps): JSX.Element {
  const doors = doorsOnOffer(view);
  const key = keyOf(page, 'enterRoom');
  return (
    <>
      {doors.map((door, index) => (
        <button
          key={door}
          type="button"
          class="primary enter"
          // It can appear under the second half of a double click.
          onClick={({ detail }) => detail <= 1 && controls.command({ type: 'enter', door })}
          onPointerEnter={() => controls.preview({ type: 'enter', door })}
          onPointerLeave={() => controls.preview(null)}
        >
          <Icon name="enter" />
          Enter the room
          {doors.length > 1 &&
            ` to the ${DIRECTION_NAMES[directionToward(view.cells, view.hero.cell, door)]}`}
          {key && index === 0 && <kbd>{key}</kbd>}
        </button>
      ))}
    </>
  );
}
