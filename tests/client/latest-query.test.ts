import { expect, test, vi } from 'vitest';
import { LatestQuery } from '../../src/client/latest-query';

function slowQuestions() {
  const [query, asked, answers] = [new LatestQuery(), new Map(), []];
  const ask = (name) =>
    query.ask(
      () => new Promise((resolve) => asked.set(name, () => resolve(name))),
      (answer) => answers.push(answer),
    );
  return { query, asked, answers, ask };
}

test('only the first and the newest questions are put, and only the newest is answered', async () => {
  const { asked, answers, ask } = slowQuestions();
  for (const name of ['first', 'second', 'third']) ask(name);
  expect([...asked.keys()]).toEqual(['first']);
  asked.get('first')();
  await vi.waitFor(() => expect([...asked.keys()]).toEqual(['first', 'third']));
  asked.get('third')();
  await vi.waitFor(() => expect(answers).toEqual(['third']));
});

test('a cancelled question is never answered', async () => {
  const { query, asked, answers, ask } = slowQuestions();
  ask('dropped');
  query.cancel();
  asked.get('dropped')();
  ask('kept');
  await vi.waitFor(() => asked.get('kept')());
  await vi.waitFor(() => expect(answers).toEqual(['kept']));
});
