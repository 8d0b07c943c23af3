import { useSignal } from '@preact/signals';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { type Grid, MAX_SIDE } from '../../../../shared/grid/grid';
import { Dialog } from '../../../parts/widgets/dialog';
import { Choice, into, optionsOf } from '../../../parts/widgets/fields';
import type { Tools } from '../tools';

const SHAPES = optionsOf<Grid['shape']>({ hex: 'Hexes', square: 'Squares' });
const SIDES = [
  { name: 'columns', label: 'Columns', usual: 32 },
  { name: 'rows', label: 'Rows', usual: 24 },
];

export function NewMapDialog({ bench, searchLab }: Tools): JSX.Element {
  const { page, map, tab } = bench;
  const shape = useSignal<Grid['shape']>('hex');

  async function create(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const grid = { shape: shape.value, columns: Number(form.get('columns')), rows: Number(form.get('rows')) };
    page.closeDialog();
    if (!(await map.load((workshop) => workshop.create(grid)))) return;
    if (grid.shape === 'square' || tab.peek() === 'search') searchLab.setUpOn(grid);
    else tab.value = 'edit';
  }

  return (
    <Dialog title="New map" onClose={page.closeDialog}>
      <form class="stack" onSubmit={create}>
        <Choice label="Cells" options={SHAPES} columns={2} value={shape.value} onChoose={into(shape)} />
        <p class="muted">
          {shape.value === 'hex'
            ? 'Hexes have heights, roads and turns, and can be played.'
            : 'Squares are open or blocked, for studying searches.'}{' '}
          Up to {MAX_SIDE} cells a side.
        </p>
        {SIDES.map(({ name, label, usual }) => (
          <label key={name} class="field">
            {label}
            <input type="number" name={name} min={1} max={MAX_SIDE} defaultValue={usual} required />
          </label>
        ))}
        <button type="submit" class="primary">
          Create
        </button>
      </form>
    </Dialog>
  );
}
