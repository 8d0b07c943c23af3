import { CellNotes } from './cell-notes';
import { Editor } from './editor';
import { GeneratorLab } from './generator-lab';
import { Race } from './race';
import { ScenarioLab } from './scenario-lab';
import { SearchLab } from './search-lab';
import { SolverLab } from './solver-lab';
import { Walker } from './walker';
import type { Workbench } from './workbench';

export interface Tools {
  readonly bench: Workbench;
  readonly walker: Walker;
  readonly editor: Editor;
  readonly searchLab: SearchLab;
  readonly race: Race;
  readonly scenarioLab: ScenarioLab;
  readonly generatorLab: GeneratorLab;
  readonly solverLab: SolverLab;
  readonly notes: CellNotes;
}

export function createTools(bench: Workbench): Tools {
  const walker = new Walker(bench);
  const editor = new Editor(bench);
  const searchLab = new SearchLab(bench, editor);
  return {
    bench,
    editor,
    walker,
    searchLab,
    race: new Race(bench, searchLab),
    scenarioLab: new ScenarioLab(bench),
    generatorLab: new GeneratorLab(bench),
    solverLab: new SolverLab(bench),
    notes: new CellNotes(bench, searchLab),
  };
}
