import { isWalkable } from '../../src/shared/grid/cells';
import { type Direction, directionToward } from '../../src/shared/grid/hex';
import { MAX_UNITS } from '../../src/shared/grid/level';
import type { Edit, MapPatch, WorkshopUnit } from '../../src/shared/protocol/workshop';
import { Refusal } from '../../src/shared/refusal';
import type { EditedMap } from './edited-map';
import { paint } from './painting';
import { journeyOn } from './queries';

/** South-east, which shows a new unit's face to the camera. */
export const NEW_UNIT_FACING: Direction = 2;

export function applyEdit(map: EditedMap, edit: Edit): MapPatch {
  if (edit.type === 'paint') {
    paint(map, edit.brush, edit.from, edit.to);
    return map.takePatch();
  }
  // Any other edit ends the current stroke, and is a step of the history by itself.
  map.endStroke();
  switch (edit.type) {
    case 'undo':
    case 'redo':
      map[edit.type]();
      break;
    case 'place':
      place(map, edit.cell, edit.kind);
      break;
    case 'remove':
      map.units = map.units.toSpliced(map.units.indexOf(unitOf(map, edit.id)), 1);
      break;
    case 'change':
      change(map, edit.id, edit.changes);
      break;
    case 'goal':
      map.setGoal(edit.turns ? { turns: edit.turns } : undefined);
      break;
    case 'send':
      return send(map, edit);
  }
  map.endStroke();
  return map.takePatch();
}

function place(map: EditedMap, cell: number, kind: string | undefined): void {
  checkFree(map, cell);
  if (map.units.length >= MAX_UNITS)
    throw new Refusal(`The map has reached the limit of ${MAX_UNITS} units.`);
  const id = (map.units.at(-1)?.id ?? -1) + 1;
  map.units = [...map.units, { id, cell, facing: NEW_UNIT_FACING, ...(kind && { kind }) }];
}

function change(map: EditedMap, id: number, changes: Partial<WorkshopUnit>): void {
  const unit = unitOf(map, id);
  if (changes.cell !== undefined) checkFree(map, changes.cell);
  map.units = map.units.with(map.units.indexOf(unit), { ...unit, ...changes });
}

function send(map: EditedMap, { id, to, method }: Edit & { type: 'send' }): MapPatch {
  const unit = unitOf(map, id);
  if (to === unit.cell) return map.takePatch();
  checkFree(map, to);
  const { path } = journeyOn(map, { start: unit.cell, goal: to, method }, false).route;
  if (path.length === 0) throw new Refusal('There is no route to that cell.');
  change(map, id, { cell: to, facing: directionToward(map.cells, path[path.length - 2], to) });
  // A plain unit walks only to try the map out. Where a monster stands is part of the map.
  map.endStroke(unit.kind !== undefined);
  return { ...map.takePatch(), walk: { id, path } };
}

function unitOf(map: EditedMap, id: number): WorkshopUnit {
  const unit = map.units.find((each) => each.id === id);
  if (!unit) throw new Refusal('That unit is no longer on the map.');
  return unit;
}

function checkFree(map: EditedMap, cell: number): void {
  if (!isWalkable(map.cells, cell)) throw new Refusal('Nobody can stand on that cell.');
  if (map.occupied.includes(cell)) throw new Refusal('A unit already stands there.');
}
