import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ACTION_NAMES, ACTIONS, type InputAction, type Scope } from '../../../input/actions';
import { rebind } from '../../../input/bindings';
import { keyLabels, keysTaken } from '../../../input/key-labels';
import { keyboardLayout } from '../../../input/layout';
import type { Page } from '../../page/mode';
import { Button } from '../../parts/widgets/buttons';

const HEADINGS: Readonly<Record<Scope, string>> = {
  play: 'Keys in play',
  everywhere: 'Keys everywhere',
  workshop: 'Keys in the workshop',
  watch: 'Keys in a recording',
};
const NOT_KEYS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'Tab'];

/** Every action with its keys. Pressing a row's button, then a key, rebinds it. */
export function KeyTables({ page }: { page: Page }): JSX.Element {
  const listening = useSignal<InputAction | null>(null);
  const lastChange = useSignal<{ action: InputAction; taken: string[] } | null>(null);
  const { keys } = page.settings.value;

  function capture(event: KeyboardEvent): void {
    const action = listening.value;
    if (!action || NOT_KEYS.includes(event.key)) return;
    event.preventDefault();
    listening.value = null;
    if (event.key === 'Escape') return;
    const rebound = rebind(keys, action, event);
    lastChange.value = { action, taken: keysTaken(action, keys, rebound, keyboardLayout.value) };
    page.changeSettings({ keys: rebound });
  }

  function restoreDefaults(): void {
    lastChange.value = null;
    page.changeSettings({ keys: {} });
  }

  function row(action: InputAction): JSX.Element {
    const labels = keyLabels(action, keys, keyboardLayout.value);
    const waiting = listening.value === action;
    return (
      <li key={action} class="row field">
        {ACTIONS[action].label}
        <Button
          class="quiet"
          aria-label={`${ACTIONS[action].label}: ${waiting ? 'press a key' : labels.join(' or ') || 'no key'}`}
          onClick={(event) => {
            // The page hands the focus back to the map after a click, but this button waits for a key.
            event.currentTarget.focus();
            listening.value = action;
          }}
          onKeyDown={capture}
          onBlur={() => {
            if (listening.value === action) listening.value = null;
          }}
        >
          {waiting ? 'Press a key…' : labels.map((label) => <kbd key={label}>{label}</kbd>)}
          {!waiting && labels.length === 0 && 'none'}
        </Button>
        {lastChange.value?.action === action && lastChange.value.taken.length > 0 && (
          <p class="accent" role="alert">
            {lastChange.value.taken.join(' ')}
          </p>
        )}
      </li>
    );
  }

  return (
    <>
      <p class="field muted">
        Choose any key below to change it.
        <Button label="Restore default keys" onClick={restoreDefaults} />
      </p>
      {Object.entries(HEADINGS).map(([scope, heading]) => (
        <section key={scope}>
          <h3>{heading}</h3>
          <ul class="plain-list columns key-table">
            {ACTION_NAMES.filter((name) => ACTIONS[name].scope === scope).map(row)}
          </ul>
        </section>
      ))}
    </>
  );
}
