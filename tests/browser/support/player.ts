/** Plays the page with real input, knowing only what the player's view holds. */
export class Player {
  constructor(page) {
    this.page = page;
  }

  /** Waits for a run to be on screen, and returns its view. */
  async ready() {
    await this.page.waitForFunction(() => window.hexdelve?.current.value?.mode.view);
    await this.settled();
    return this.view();
  }

  settled() {
    return this.page.evaluate(() => hexdelve.current.value.page.board.settled());
  }

  async view() {
    const view = await this.page.evaluate(() => {
      const { cells, ...rest } = hexdelve.current.value.mode.view;
      return { ...rest, cells: { ...cells, words: [...cells.words] } };
    });
    return { ...view, cells: { ...view.cells, words: Uint32Array.from(view.cells.words) } };
  }

  /** Does something that sends a command, and waits until its result has been shown. */
  async command(input, { settle = true } = {}) {
    const before = await this.page.evaluateHandle(() => hexdelve.current.value.mode.view);
    await input();
    await this.page.waitForFunction(
      (old) => hexdelve.current.value.mode.view !== old,
      { polling: 10 },
      before,
    );
    if (settle) await this.settled();
  }

  /** The button with this accessible name, in the open dialog if there is one. */
  async button(name) {
    const found = await this.page.waitForFunction(
      (wanted) =>
        [...(document.querySelector('dialog:modal') ?? document).querySelectorAll('button')].find(
          (button) => (button.ariaLabel ?? button.textContent).trim() === wanted,
        ),
      { polling: 10 },
      name,
    );
    return found.asElement();
  }

  async press(name) {
    await (await this.button(name)).click();
  }

  /** Presses one of the menu's buttons. */
  async choose(name) {
    await this.press('Menu');
    await this.page.waitForSelector('dialog:modal');
    await this.press(name);
  }

  /** Puppeteer's own tap lifts the finger only once the page has answered, which on a busy machine is a long press. */
  async tap(x, y) {
    // It is never detached, since that would reset the page's emulation of a phone.
    this.touchSession ??= await this.page.createCDPSession();
    await Promise.all([
      this.touchSession.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
      this.touchSession.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  }

  /** Where a cell is in the window, as [x, y]. */
  locate(cell) {
    return this.page.evaluate((wanted) => {
      const { board } = hexdelve.current.value.page;
      const [{ x, y }, { left, top }] = [board.locate(wanted), board.element.getBoundingClientRect()];
      return [left + x, top + y];
    }, cell);
  }

  /** Waits until the first element that the selector finds holds text that matches, and returns the text. */
  async read(selector, pattern = /\S/) {
    const found = await this.page.waitForFunction(
      (wanted, source) => {
        const text = document.querySelector(wanted)?.textContent ?? '';
        return new RegExp(source).test(text) && text;
      },
      { polling: 10 },
      selector,
      pattern.source,
    );
    return found.jsonValue();
  }
}
