import { afterEach, expect, test, vi } from 'vitest';
import { WorkerFailure } from '../../src/client/connection';
import { RunClient } from '../../src/client/run-client';
import { UnsavedRuns } from '../../src/client/unsaved-runs';
import { readMapDocument } from '../../workers/formats/map-reader';
import { accepted, newProfile } from '../storage/browser-profile';
import { useLocks } from '../storage/fake-locks';

const seed = 'kept';
const WAIT = { type: 'wait' };

/** A connection whose workers are real play services in this thread, on one storage. */
class LocalConnection {
  workers = 1;
  #listeners = new Set();
  #failure = null;
  #newTab;

  constructor(newTab) {
    this.#newTab = newTab;
    this.worker = newTab();
  }

  onFailure(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  call(request) {
    return this.#failure ? Promise.reject(this.#failure) : request(this.worker);
  }

  fail(reason) {
    if (this.#failure) return;
    this.#failure = new WorkerFailure(reason);
    for (const listener of this.#listeners) listener(reason);
  }

  revive() {
    this.#failure = null;
    this.worker = this.#newTab();
    this.workers++;
  }
}

function newSession(newTab = newProfile()) {
  const connection = new LocalConnection(newTab);
  const events = { onRecovered: vi.fn(), onFault: vi.fn(), onTakenOver: vi.fn() };
  const onSettled = vi.fn();
  const unsaved = new UnsavedRuns(connection, (_journal, outcome) => onSettled(outcome));
  const another = () => new RunClient(connection, unsaved, events);
  return { connection, events, unsaved, onSettled, another, session: another() };
}

async function playing(newTab) {
  const made = newSession(newTab);
  const { summary } = accepted(await made.session.open({ seed }));
  accepted(await made.session.send(WAIT));
  return { ...made, id: summary.id };
}

const turnAfter = async (sent) => accepted(await sent).patch.status.turn;
const recovered = ({ onRecovered }) => vi.waitUntil(() => onRecovered.mock.lastCall, { timeout: 30_000 });

const settled = ({ onSettled }) => vi.waitUntil(() => onSettled.mock.lastCall?.[0], { timeout: 30_000 });
const storedRuns = async (newTab) => (await newTab().library.list()).runs;

function fillStorage() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
}

function replaceWorker(connection) {
  connection.fail('Killed.');
  connection.revive();
}

afterEach(() => vi.restoreAllMocks());

test('a worker that fails before a run is open is not replaced', async () => {
  const { connection, session } = newSession();
  connection.fail('Killed.');
  await expect(session.open({ seed })).rejects.toThrow('Killed.');
  expect(connection.workers).toBe(1);
});

test('a working worker is replaced at once, and takes the run from the old one', async () => {
  useLocks();
  const { connection, events, session, id } = await playing();
  connection.fail('Killed.');
  expect(await recovered(events)).toMatchObject([{ summary: { id, turn: 2 }, isElsewhere: false }, true]);
  expect(await turnAfter(session.send(WAIT))).toBe(3);
});

test('a replacement that fails while idle is replaced only by the next request, and then counts as working', async () => {
  const { connection, events, session } = await playing();
  connection.fail('Killed.');
  await recovered(events);
  connection.fail('Killed again.');
  await new Promise(setImmediate);
  expect(connection.workers).toBe(2);
  expect(await turnAfter(session.send(WAIT))).toBe(3);
  connection.fail('Killed once more.');
  await new Promise(setImmediate);
  expect(connection.workers).toBe(4);
});

test('a command that was saved but not answered is carried out once', async () => {
  const { connection, session } = await playing();
  const { play } = connection.worker;
  const send = play.send.bind(play);
  play.send = (command) => send(command).then(() => Promise.reject(new Error('Killed.')));
  accepted(await session.send(WAIT));
  expect(await turnAfter(session.send(WAIT))).toBe(4);
});

test('commands that storage lost are sent again', async () => {
  const { connection, events, session } = await playing();
  fillStorage();
  expect(accepted(await session.send(WAIT)).saved.ok).toBe(false);
  connection.fail('Killed.');
  expect(await recovered(events)).toMatchObject([{ summary: { turn: 3 } }, true]);
});

test('a request that stops two workers is reported once, and refused until the state changes', async () => {
  const { connection, events, session } = await playing();
  const preview = vi
    .spyOn(Object.getPrototypeOf(connection.worker.playedRun), 'preview')
    .mockImplementation(() => {
      throw new Error('A bug.');
    });
  for (const _ of [1, 2]) expect(await session.preview(WAIT, false)).toMatchObject({ ok: false });
  expect([connection.workers, events.onFault.mock.calls.length]).toEqual([3, 1]);
  preview.mockRestore();
  accepted(await session.send(WAIT));
  accepted(await session.preview(WAIT, false));
});

test('recovery does not take back a run that another tab has taken over', async () => {
  useLocks();
  const newTab = newProfile();
  const { connection, events } = await playing(newTab);
  const other = newTab();
  await other.open({ seed, takeOver: true });
  expect(events.onTakenOver).toHaveBeenCalledOnce();
  connection.fail('Killed.');
  expect(await recovered(events)).toMatchObject([{ isElsewhere: true }, true]);
  expect(other.isTakenOver).toBe(false);
});

test('a closed session sends nothing more, and replaces no worker', async () => {
  const { connection, session } = await playing();
  session.close();
  connection.fail('Killed.');
  expect(await session.send(WAIT)).toMatchObject({ ok: false });
  expect(connection.workers).toBe(1);
});

test('steps that wait are stored once storage is back, with no further command', async () => {
  const newTab = newProfile();
  const made = await playing(newTab);
  const full = fillStorage();
  await made.session.send(WAIT);
  full.mockRestore();
  expect(await settled(made)).toBe('stored');
  expect(await storedRuns(newTab)).toMatchObject([{ id: made.id, turn: 3 }]);
  expect(await turnAfter(made.session.send(WAIT))).toBe(4);
});

test.each([
  ['a stored run', { seed }, 1],
  ['a run that was never stored', { seed }, 0],
  [
    'a run on a map that was never stored',
    { seed, level: readMapDocument({ format: 'hexdelve-map', version: 1, terrain: ['<.>'] }) },
    0,
  ],
])(
  'the waiting steps of %s outlast leaving it, coming back, and each lost worker',
  async (_name, request, saves) => {
    const newTab = newProfile();
    const made = newSession(newTab);
    const { connection, session } = made;
    let full = saves === 0 && fillStorage();
    const { id } = accepted(await session.open(request)).summary;
    await session.send(WAIT);
    full ||= fillStorage();
    await session.send(WAIT);
    session.close();
    replaceWorker(connection);

    const again = made.another();
    expect(accepted(await again.open({ seed, run: id }))).toMatchObject({
      summary: { id, turn: 3 },
      saved: { ok: false },
    });
    await again.send(WAIT);
    again.close();
    full.mockRestore();
    replaceWorker(connection);
    expect(await settled(made)).toBe('stored');
    expect(await storedRuns(newTab)).toMatchObject([{ id, turn: 4 }]);
    expect(accepted(await newTab().library.steps(id))).toHaveLength(4);
  },
);

test('steps outlast a worker that is lost while storage cannot even be read', async () => {
  const newTab = newProfile();
  const made = await playing(newTab);
  const denied = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  await made.session.send(WAIT);
  made.session.close();
  replaceWorker(made.connection);
  await made.unsaved.retry();
  denied.mockRestore();
  expect(await settled(made)).toBe('stored');
  expect(await storedRuns(newTab)).toMatchObject([{ id: made.id, turn: 3 }]);
});

test('steps that another tab has overtaken are reported, and its play stands', async () => {
  const newTab = newProfile();
  const made = await playing(newTab);
  const full = fillStorage();
  await made.session.send(WAIT);
  made.session.close();
  full.mockRestore();
  const other = newTab();
  await other.open({ seed });
  await other.send([WAIT, WAIT]);
  expect(await settled(made)).toBe('overtaken');
  expect(await storedRuns(newTab)).toMatchObject([{ turn: 4 }]);
});
