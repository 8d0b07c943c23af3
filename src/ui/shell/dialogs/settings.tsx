import type { JSX } from 'preact';
import type { Settings } from '../../../shared/protocol/settings';
import type { Page } from '../../page/mode';
import { Button } from '../../parts/widgets/buttons';
import { Dialog } from '../../parts/widgets/dialog';
import { Menu, Slider } from '../../parts/widgets/fields';

/** Each option's value, by its label. */
type Options<Name extends keyof Settings> = Readonly<Record<string, Settings[Name]>>;

const QUALITIES: Options<'quality'> = { Automatic: 'auto', Low: 'low', Medium: 'medium', High: 'high' };
const PACES: Options<'pace'> = { Calm: 1, Easy: 2, Brisk: 3, Fast: 5, 'Very fast': 10 };
const MOTIONS: Options<'motion'> = { 'Use the system setting': 'system', Full: 'full', Reduced: 'reduced' };
const SCALES: Options<'scale'> = { '85%': 0.85, '100%': 1, '115%': 1.15, '130%': 1.3, '150%': 1.5 };
const VOLUMES = Array.from({ length: 21 }, (_, step) => step / 20);

export function SettingsDialog({ page }: { page: Page }): JSX.Element {
  const settings = page.settings.value;

  function menu<Name extends keyof Settings>(label: string, name: Name, values: Options<Name>): JSX.Element {
    const options = Object.keys(values).map((text) => ({ label: text, value: text }));
    const chosen = options.find(({ value }) => values[value] === settings[name]) ?? options[0];
    const choose = (text: string): void => page.changeSettings({ [name]: values[text] });
    return <Menu label={label} options={options} value={chosen.value} onChoose={choose} />;
  }

  function volume(label: string, name: 'volume' | 'ambience'): JSX.Element {
    const [value, text] = [settings[name], `${Math.round(100 * settings[name])}%`];
    const slide = (level: number): void => page.changeSettings({ [name]: level });
    return <Slider label={label} stops={VOLUMES} value={value} text={text} onSlide={slide} />;
  }

  return (
    <Dialog title="Settings" onClose={page.closeDialog}>
      {menu('Picture quality', 'quality', QUALITIES)}
      {menu('Pace of animation', 'pace', PACES)}
      {menu('Motion', 'motion', MOTIONS)}
      {menu('Interface size', 'scale', SCALES)}
      {menu('Map of the floor', 'minimap', { Shown: true, Hidden: false })}
      {volume('Volume', 'volume')}
      {volume('Ambience', 'ambience')}
      <div class="row">
        <Button label="Change keys" onClick={() => page.openDialog('help')} />
        <Button
          label="Show the hints again"
          disabled={settings.hintsSeen.length === 0}
          onClick={() => page.changeSettings({ hintsSeen: [] })}
        />
      </div>
    </Dialog>
  );
}
