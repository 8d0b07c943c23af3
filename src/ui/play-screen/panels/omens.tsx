import type { JSX } from 'preact';
import type { View } from '../../../shared/protocol/view';
import type { Page } from '../../page/mode';
import { omenFor } from '../../parts/content/entries';
import { keyOf } from '../../parts/widgets/action-button';
import { Icon } from '../../parts/widgets/icon';
import { omensOf } from '../choices';
import { type Controls, OMEN_SLOTS } from '../controls';

export function OmenTerms({ name }: { name: string }): JSX.Element {
  const { danger, prize } = omenFor(name);
  return (
    <span class="omen-terms">
      <span>
        <b class="bad">Danger:</b> {danger}
      </span>{' '}
      <span>
        <b class="good">Prize:</b> {prize}
      </span>
    </span>
  );
}

/** Once the hero can leave the floor: a button for each omen, which walks to the stairs and descends. */
export function OmenButtons({
  page,
  view,
  controls,
}: {
  page: Page;
  view: View;
  controls: Controls;
}): JSX.Element | null {
  const omens = omensOf(view);
  if (omens.length === 0) return null;
  const { reminders } = view.status;
  return (
    <fieldset class="omens" aria-label="Descend under an omen">
      {reminders.length > 0 && <p class="shaded">{reminders.join(' ')}</p>}
      {omens.map(({ name, title, command }, slot) => {
        const key = keyOf(page, OMEN_SLOTS[slot]);
        return (
          <button
            key={name}
            type="button"
            class="panel"
            // These can appear under the second half of a double click.
            onClick={({ detail }) => detail <= 1 && page.perform(OMEN_SLOTS[slot])}
            onPointerEnter={() => controls.preview(command)}
            onPointerLeave={() => controls.preview(null)}
          >
            <strong class="accent">
              <Icon name="stairs" />
              <span class="spoken">Descend: </span>
              {title}
              {key && <kbd>{key}</kbd>}
            </strong>
            <OmenTerms name={name} />
          </button>
        );
      })}
    </fieldset>
  );
}
