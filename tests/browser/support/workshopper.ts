import { inject } from 'vitest';
import { Player } from './player';

/** Uses the workshop with real input, and reads back what the page holds. */
export class Workshopper extends Player {
  static async enter(open, query, options) {
    const user = new Workshopper(await open(`${inject('game')}?mode=workshop&${query}`, options));
    await user.until('bench.map.view.value');
    return user;
  }

  /** The value of an expression over the workshop's tools, such as "bench.ends.value". */
  get(expression) {
    return this.page.evaluate(overTools(expression));
  }

  /** Waits for such an expression to be truthy, and returns its value. */
  async until(expression) {
    return (await this.page.waitForFunction(overTools(expression), { polling: 10 })).jsonValue();
  }

  /** Does something that replaces the map, and waits for the new one. */
  async load(input) {
    await this.get('void (window.oldView = new WeakRef(bench.map.view.value))');
    await input();
    await this.until('bench.map.view.value !== oldView.deref() && bench.map.loading.value === 0');
  }

  words() {
    return this.get('[...bench.map.view.value.cells.words]');
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.locate(cell)));
  }

  async click(cell, options) {
    await this.page.mouse.click(...(await this.locate(cell)), options);
  }

  async drag(first, ...rest) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of rest) await this.hover(cell);
    await this.page.mouse.up();
  }

  /** Holds a modifier key down while doing something. */
  async holding(key, input) {
    await this.page.keyboard.down(key);
    await input();
    await this.page.keyboard.up(key);
  }

  /** Drops files, given as their texts by name, on the page. */
  drop(files) {
    return this.page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  }
}

function overTools(expression) {
  return `(({ bench, walker, searchLab, scenarioLab, generatorLab, notes } = {}) => bench && (${expression}))(window.hexdelve?.current.value?.mode.tools)`;
}
