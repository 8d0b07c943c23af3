import { CellNotes } from './cell-notes';
import { Editor } from './editor';
import { GeneratorLab } from './generator-lab';
import { MapFiles } from './map-files';
import { SearchLab } from './search-lab';
import { Walker } from './walker';
import type { Workbench } from './workbench';

export interface Tools {
  readonly bench: Workbench;
  readonly walker: Walker;
  readonly editor: Editor;
  readonly searchLab: SearchLab;
  readonly generatorLab: GeneratorLab;
  readonly notes: CellNotes;
  readonly files: MapFiles;
}

export function createTools(bench: Workbench): Tools {
  const editor = new Editor(bench);
  const searchLab = new SearchLab(bench, editor);
  return {
    bench,
    editor,
    walker: new Walker(bench),
    searchLab,
    generatorLab: new GeneratorLab(bench),
    notes: new CellNotes(bench, searchLab),
    files: new MapFiles(bench),
  };
}
