import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { inventSeed } from '../../shared/seed';
import { Button } from '../parts/widgets/buttons';
import { Icon } from '../parts/widgets/icon';
import type { Shell } from './shell';

export function SeedControls({ shell }: { shell: Shell }): JSX.Element {
  const draft = useSignal('');
  useSignalEffect(() => {
    draft.value = shell.seed.value;
  });

  function submit(event: Event): void {
    event.preventDefault();
    if (!shell.changeSeed(draft.value)) return;
    draft.value = shell.seed.value;
    shell.focusMap();
  }

  /** On the title, a typed seed applies without Enter, so that Play uses it. */
  function leave(): void {
    const isStart = shell.current.value?.destination.mode === 'start';
    if (isStart && draft.value !== shell.seed.value) shell.changeSeed(draft.value);
  }

  return (
    <form class="seed-controls" onSubmit={submit}>
      <label class="beside seed" data-tip="Type a seed to play its dungeon">
        <Icon name="seed" />
        <span>Seed</span>
        <input
          type="text"
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
          onBlur={leave}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Button icon="dice" data-tip="Open a new dungeon" onClick={() => shell.changeSeed(inventSeed())}>
        <span>New dungeon</span>
      </Button>
      <label class="beside toggle" data-tip="Show the search behind each route">
        <input
          type="checkbox"
          checked={shell.address.showSearch.value}
          onChange={(event) => shell.address.set({ search: event.currentTarget.checked ? '1' : null })}
        />
        <Icon name="search" />
        <span>Show search</span>
      </label>
    </form>
  );
}
