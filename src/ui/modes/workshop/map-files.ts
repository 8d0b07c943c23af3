import { signal } from '@preact/signals';
import { copyText } from '../../page/clipboard';
import { download } from '../../page/download';
import type { Workbench } from './workbench';

/** Opens, saves, copies and plays the map. */
export class MapFiles {
  /** A file is being dragged over the page. */
  readonly isDropping = signal(false);
  readonly #bench: Workbench;

  constructor(bench: Workbench) {
    this.#bench = bench;
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => this.#drag(event), { signal: listening.signal });
    }
    bench.onClose(() => listening.abort());
  }

  /** A scenario belongs to a map, so when both come at once the map is opened first. */
  async open(files: Iterable<File>): Promise<void> {
    const { map, tab } = this.#bench;
    const isScenario = ({ name }: File): number => Number(/\.scen$/i.test(name));
    for (const file of [...files].sort((a, b) => isScenario(a) - isScenario(b))) {
      if (!(await map.load((workshop) => workshop.open(file)))) return;
    }
    if (map.scenario.peek() || map.shape.peek() === 'square') tab.value = 'search';
  }

  async save(): Promise<void> {
    const { map } = this.#bench;
    const contents = await map.call((workshop) => workshop.asFile());
    const name =
      this.#title
        .replace(/\.(json|map)\b/i, '')
        .match(/[\p{L}\p{N}_]+/gu)
        ?.join('-') ?? 'map';
    if (contents) download(`${name}.json`, contents);
  }

  async copyText(): Promise<void> {
    const { map, page } = this.#bench;
    const text = map.call((workshop) => workshop.asText()).then((text) => text ?? '');
    if (await copyText(text)) page.notices.show({ level: 'info', text: 'The map has been copied as text.' });
    else map.refuse('The browser did not allow copying. Use Save instead.');
  }

  async play(): Promise<void> {
    const { map, page } = this.#bench;
    const level = map.accept(await map.call((workshop) => workshop.asPlayable()));
    const seed = page.seed.peek();
    if (level?.goal) page.go({ mode: 'puzzle', seed, painted: { title: this.#title, level } });
    else if (level) page.go({ mode: 'play', seed, level });
  }

  get #title(): string {
    return this.#bench.map.names.peek()?.title ?? '';
  }

  #drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDropping.value = event.type === 'dragover';
    if (event.type === 'drop') this.open(event.dataTransfer.files);
  }
}
