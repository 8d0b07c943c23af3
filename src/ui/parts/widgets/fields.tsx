import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { Button } from './buttons';
import './fields.css';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  /** Shown in place of the label, which screen readers still get. */
  readonly face?: ComponentChildren;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
  /** Lays a `Choice` out as a grid. */
  readonly columns?: number;
}

export function optionsOf<Value extends string>(labels: Readonly<Record<Value, string>>): Option<Value>[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }) as Option<Value>);
}

/** A row or grid of buttons, of which one is pressed. */
export function Choice<Value>({ label, options, value, onChoose, columns }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset
      class={columns ? 'button-row grid' : 'button-row'}
      style={columns ? `--columns:${columns}` : undefined}
      aria-label={label}
    >
      {options.map((option) => (
        <Button
          key={option.label}
          aria-label={option.face ? option.label : undefined}
          aria-pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        >
          {option.face ?? option.label}
        </Button>
      ))}
    </fieldset>
  );
}

/** A drop-down list with its label. */
export function Menu<Value>({ label, options, value, onChoose }: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        value={`${value}`}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.label} value={`${option.value}`}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SliderProps {
  readonly label: string;
  /** The values that the slider stops at, rising. */
  readonly stops: readonly number[];
  readonly value: number;
  readonly onSlide: (value: number) => void;
  /** The value in words. Without it, there is a box in which to type any whole number in range. */
  readonly text?: string;
}

const MOST_EVEN_STOPS = 120;

/** Every whole number of a short range. In a long one the gaps grow, so small values can be picked. */
export function stopsBetween(least: number, greatest: number): number[] {
  if (greatest - least < MOST_EVEN_STOPS)
    return Array.from({ length: greatest - least + 1 }, (_, index) => least + index);
  const rising = Array.from(
    { length: MOST_EVEN_STOPS },
    (_, index) => least * (greatest / least) ** (index / (MOST_EVEN_STOPS - 1)),
  );
  return [...new Set(rising.map(Math.round))];
}

export function Slider({ label, stops, value, onSlide, text }: SliderProps): JSX.Element {
  const [least, greatest] = [stops[0], stops[stops.length - 1]];
  function type({ currentTarget: box }: TargetedEvent<HTMLInputElement>): void {
    const typed =
      box.value === '' ? value : Math.max(least, Math.min(greatest, Math.round(box.valueAsNumber)));
    box.value = `${typed}`;
    if (typed !== value) onSlide(typed);
  }

  return (
    <div class="slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text ?? `${value}`}
        max={stops.length - 1}
        value={stops.findLastIndex((stop) => stop <= value)}
        onInput={(event) => onSlide(stops[event.currentTarget.valueAsNumber])}
      />
      {text === undefined ? (
        <input
          type="number"
          aria-label={`${label}, typed`}
          min={least}
          max={greatest}
          value={value}
          onChange={type}
        />
      ) : (
        <span class="reading" aria-hidden="true">
          {text}
        </span>
      )}
    </div>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onToggle: (checked: boolean) => void;
}

export function Check({ label, checked, onToggle }: CheckProps): JSX.Element {
  return (
    <label class="beside check">
      <input type="checkbox" checked={checked} onChange={(event) => onToggle(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** The setter of a signal, for a control's callback. */
export function into<Value>(target: { value: Value }): (value: Value) => void {
  return (value) => {
    target.value = value;
  };
}
