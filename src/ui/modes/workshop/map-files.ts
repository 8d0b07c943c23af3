import { copyText } from '../../page/clipboard';
import { download } from '../../page/download';
import type { Workbench } from './workbench';

/** A scenario belongs to a map, so when both come at once the map is opened first. */
export async function openFiles({ map, tab }: Workbench, files: Iterable<File>): Promise<void> {
  const isScenario = ({ name }: File): number => Number(/\.scen$/i.test(name));
  for (const file of [...files].sort((a, b) => isScenario(a) - isScenario(b))) {
    if (!(await map.load((workshop) => workshop.open(file)))) return;
  }
  if (map.scenario.peek() || map.shape.peek() === 'square') tab.value = 'search';
}

export function openDroppedFiles(bench: Workbench): void {
  const listening = new AbortController();
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') openFiles(bench, event.dataTransfer.files);
  };
  window.addEventListener('dragover', take, { signal: listening.signal });
  window.addEventListener('drop', take, { signal: listening.signal });
  bench.onClose(() => listening.abort());
}

export async function saveMap({ map }: Workbench): Promise<void> {
  const contents = await map.call((workshop) => workshop.asFile());
  const words = map.title.replace(/\.(json|map)\b/i, '').match(/[\p{L}\p{N}_]+/gu);
  if (contents) download(`${words?.join('-') ?? 'map'}.json`, contents);
}

export async function copyMapText({ map, page }: Workbench): Promise<void> {
  const text = map.call((workshop) => workshop.asText()).then((text) => text ?? '');
  if (await copyText(text)) page.notices.show({ level: 'info', text: 'The map has been copied as text.' });
  else map.refuse('The browser did not allow copying. Use Save instead.');
}

export async function playMap({ map, page }: Workbench): Promise<void> {
  const level = map.accept(await map.call((workshop) => workshop.asPlayable()));
  const seed = page.seed.peek();
  if (level?.goal) page.go({ mode: 'puzzle', seed, painted: { title: map.title, level } });
  else if (level) page.go({ mode: 'play', seed, level });
}
