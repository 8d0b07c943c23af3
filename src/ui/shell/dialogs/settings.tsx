import type { JSX } from 'preact';
import type { Settings } from '../../../shared/protocol/settings';
import type { Page } from '../../page/mode';
import { Dialog } from '../../parts/widgets/dialog';

type Options<Name extends keyof Settings> = readonly (readonly [label: string, value: Settings[Name]])[];

interface ChoiceProps<Name extends keyof Settings> {
  readonly page: Page;
  readonly label: string;
  readonly name: Name;
  readonly options: Options<Name>;
}

const QUALITIES: Options<'quality'> = [
  ['Automatic', 'auto'],
  ['Low', 'low'],
  ['Medium', 'medium'],
  ['High', 'high'],
];
const PACES: Options<'pace'> = [
  ['Calm', 1],
  ['Easy', 2],
  ['Brisk', 3],
  ['Fast', 5],
  ['Very fast', 10],
];
const MOTIONS: Options<'motion'> = [
  ['Use the system setting', 'system'],
  ['Full', 'full'],
  ['Reduced', 'reduced'],
];
const SCALES: Options<'scale'> = [0.85, 1, 1.15, 1.3, 1.5].map((scale) => [
  `${Math.round(scale * 100)}%`,
  scale,
]);
const SHOWN: Options<'minimap'> = [
  ['Shown', true],
  ['Hidden', false],
];

function Choice<Name extends keyof Settings>({ page, label, name, options }: ChoiceProps<Name>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        onChange={(event) => page.changeSettings({ [name]: options[event.currentTarget.selectedIndex][1] })}
      >
        {options.map(([text, value]) => (
          <option key={text} selected={value === page.settings.value[name]}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Volume({ page, label, name }: Omit<ChoiceProps<'volume' | 'ambience'>, 'options'>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={page.settings.value[name]}
        onInput={(event) => page.changeSettings({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function SettingsDialog({ page }: { page: Page }): JSX.Element {
  const { hintsSeen } = page.settings.value;
  return (
    <Dialog title="Settings" onClose={page.closeDialog}>
      <Choice page={page} label="Picture quality" name="quality" options={QUALITIES} />
      <Choice page={page} label="Pace of animation" name="pace" options={PACES} />
      <Choice page={page} label="Motion" name="motion" options={MOTIONS} />
      <Choice page={page} label="Interface size" name="scale" options={SCALES} />
      <Choice page={page} label="Map of the floor" name="minimap" options={SHOWN} />
      <Volume page={page} label="Volume" name="volume" />
      <Volume page={page} label="Ambience" name="ambience" />
      <div class="row">
        <button type="button" onClick={() => page.openDialog('help')}>
          Change keys
        </button>
        <button
          type="button"
          disabled={hintsSeen.length === 0}
          onClick={() => page.changeSettings({ hintsSeen: [] })}
        >
          Show the hints again
        </button>
      </div>
    </Dialog>
  );
}
