import { expect, test } from 'vitest';
import { journeyText } from '../../src/ui/modes/workshop/explanation';
import { readMap } from '../../workers/formats/map-reader';
import { planJourney } from '../../workers/map/journey';
import { StepTable } from '../../workers/map/step-table';
import { Search } from '../../workers/search/search';

test('on squares, a search between two ponds is not said to be blocked by their water', () => {
  const { cells } = readMap(Buffer.from('height 1\nwidth 4\nmap\nWW.W'));
  const journey = planJourney(cells, new Search(new StepTable(cells)), 0, 3, {});
  expect(journeyText(cells, { start: 0, goal: 3 }, journey)).toMatch('cannot be reached');
});
