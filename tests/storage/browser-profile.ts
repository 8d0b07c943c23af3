import 'fake-indexeddb/auto';
import { Play } from '../../workers/play-service';
import { Database } from '../../workers/storage/database';
import { Library } from '../../workers/storage/library';
import { SettingsStore } from '../../workers/storage/settings-store';

// Later versions of Node have locks, which these tabs would never let go of. Browser tests cover them.
Object.defineProperty(globalThis, 'navigator', { value: { userAgent: 'Node.js' }, configurable: true });

let profiles = 0;

export function accepted(result) {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

/** Empty storage, and a function that starts a worker on it, as opening a tab would. */
export function newProfile(name = `profile ${profiles++}`) {
  return function newTab() {
    const database = new Database(name);
    const library = new Library(database);
    const play = new Play(library);
    const tab = {
      database,
      library,
      settings: new SettingsStore(database),
      play,
      get playedRun() {
        return play.run;
      },
      isTakenOver: false,
      open: async (request) =>
        accepted(await play.open(request, () => Object.assign(tab, { isTakenOver: true }))),
      async send(commands) {
        const answers = [];
        for (const command of commands) answers.push(accepted(await play.send(command)));
        return answers;
      },
      /** Every key and value in storage. */
      dump: () =>
        database.use((tables) =>
          Promise.all(
            [...tables.objectStoreNames].flatMap((store) => [tables.getAllKeys(store), tables.getAll(store)]),
          ),
        ),
    };
    return tab;
  };
}
