import type { Grid } from './grid/grid';
import { cellOnMap } from './grid/level';
import { quote } from './quote';
import { Refusal } from './refusal';

// Values as people type them, after a flag or in a link. Each refusal starts with the flag's name.

export function readInteger(flag: string, text: string, least: number, greatest: number): number {
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= greatest) return value;
  throw new Refusal(`${flag} must be a whole number from ${least} to ${greatest}, not ${quote(text)}.`);
}

export function checkInteger(flag: string, value: number, least: number, greatest: number): void {
  readInteger(flag, `${value}`, least, greatest);
}

export function readChoice<Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
  if (choice) return choice;
  throw new Refusal(`${flag} must be one of ${choices.join(', ')}, not ${quote(text)}.`);
}

export function readNumber(flag: string, text: string, least: number, greatest: number): number {
  const value = /^\s*-?(\d+|\d*\.\d+)\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= least && value <= greatest) return value;
  throw new Refusal(`${flag} must be a number from ${least} to ${greatest}, not ${quote(text)}.`);
}

export function readCell(flag: string, text: string, grid: Grid): number {
  const [, column, row] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text) ?? [];
  if (row === undefined)
    throw new Refusal(`${flag} must be a column and a row, such as 3,12, not ${quote(text)}.`);
  return cellOnMap(grid, Number(column), Number(row), flag);
}
