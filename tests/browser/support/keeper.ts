import { inject } from 'vitest';
import { commandsOf, runIntoFight } from '../../fixtures/recorded-run';
import { Player } from './player';

export const SEED = 'kept';

/** A player who also looks behind the page, at its worker and what it stores. */
export class Keeper extends Player {
  static async enter(open, { seed = SEED, ...options } = {}) {
    const keeper = new Keeper(
      await open(`${inject('game')}?view=text&seed=${encodeURIComponent(seed)}`, options),
    );
    await keeper.ready();
    return keeper;
  }

  /** Waits a turn, by the keyboard, and returns the turn's number. */
  async wait() {
    await this.page.evaluate(() => document.activeElement.closest('button')?.blur());
    await this.command(() => this.page.keyboard.press('Space'));
    return this.turn();
  }

  turn() {
    return this.page.evaluate(() => hexdelve.current.value.mode.view.status.turn);
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  notice(pattern) {
    return this.read('.notices', pattern);
  }

  /** Runs a function in the page's worker. */
  async inWorker(work) {
    await this.page.evaluate(() => hexdelve.connection.call(({ library }) => library.list()));
    return this.page.workers().at(-1).evaluate(work);
  }

  /** Has a bot play on until it is marked for an attack, behind the page's back, and reloads. */
  async reachFight() {
    await this.page.evaluate(
      async (commands) => {
        for (const command of commands) await hexdelve.connection.call(({ play }) => play.send(command));
      },
      commandsOf(runIntoFight(SEED)),
    );
    return this.reload();
  }

  /** The name and bytes of the file that pressing a button hands over. */
  async download(button) {
    await this.page.evaluate(() => {
      window.downloaded = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = async function () {
          resolve({
            name: this.download,
            bytes: [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())],
          });
        };
      });
    });
    await this.press(button);
    const { name, bytes } = await this.page.evaluate(() => window.downloaded);
    return { name, bytes: Uint8Array.from(bytes) };
  }

  async openRuns() {
    await this.press('Menu');
    await this.press('Runs');
    await this.read('dialog', /Import/);
  }

  /** Chooses a file in the open dialog. */
  upload(name, bytes) {
    return this.page.$eval(
      'dialog input[type=file]',
      (input, fileName, contents) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(contents)], fileName));
        input.files = transfer.files;
        input.dispatchEvent(new Event('change', { bubbles: true }));
      },
      name,
      [...bytes],
    );
  }
}
