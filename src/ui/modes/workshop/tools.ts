import { CellNotes } from './cell-notes';
import { Editor } from './editor';
import { GeneratorLab } from './generator-lab';
import { MapFiles } from './map-files';
import { Race } from './race';
import { ScenarioSurvey } from './scenario-survey';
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
  readonly survey: ScenarioSurvey;
  readonly generatorLab: GeneratorLab;
  readonly solverLab: SolverLab;
  readonly notes: CellNotes;
  readonly files: MapFiles;
}

export function createTools(bench: Workbench): Tools {
  // The solver lab comes first, so that it has cleared the board before the next tab's tool draws on it.
  const solverLab = new SolverLab(bench);
  const editor = new Editor(bench);
  const searchLab = new SearchLab(bench, editor);
  return {
    bench,
    editor,
    walker: new Walker(bench),
    searchLab,
    race: new Race(bench, searchLab, editor),
    survey: new ScenarioSurvey(bench),
    generatorLab: new GeneratorLab(bench),
    solverLab,
    notes: new CellNotes(bench, searchLab),
    files: new MapFiles(bench),
  };
}
