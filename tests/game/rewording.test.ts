import { join } from 'node:path';
import { build, parseAst } from 'vite';
import { expect, test } from 'vitest';
import { scratchFolder } from '../fixtures/scratch-folder';
import { watch } from './reworded-runs';

const { folder } = scratchFolder();
/** A string is for people to read if it has a space or a capitalised word. Names in code have neither. */
const MESSAGE = /[a-z] | [a-z]|^[A-Z][a-z]/;

function messagesIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  const text = node.type === 'TemplateElement' ? node.value.raw : node.type === 'Literal' && node.value;
  if (typeof text === 'string') return MESSAGE.test(text) ? [node] : [];
  return Object.values(node).flatMap(messagesIn);
}

/** Marks every word with its message's place, so that two messages that were alike no longer are. */
const reword = {
  name: 'reword',
  enforce: 'post',
  transform(code, id) {
    if (!/\/(src|workers)\//.test(id) || id.includes('node_modules')) return null;
    const marked = (text, place) => text.replace(/(?<!\\)\b[a-z]+\b/gi, (word) => `${place}_${word}`);
    return messagesIn(parseAst(code))
      .sort((first, second) => second.start - first.start)
      .reduce(
        (text, { start, end }) =>
          text.slice(0, start) + marked(text.slice(start, end), start) + text.slice(end),
        code,
      );
  },
};

test('rewording every message changes no bot’s run and no sign on the board', async () => {
  const output = { entryFileNames: 'reworded.mjs' };
  await build({
    logLevel: 'silent',
    plugins: [reword],
    build: { ssr: 'tests/game/reworded-runs.ts', outDir: folder, rolldownOptions: { output } },
  });
  const reworded = await import(join(folder, output.entryFileNames));
  for (const [seed, hero, policy] of [
    ['1', 'corsair', 'hasty'],
    ['2', 'delver', 'random'],
  ]) {
    const [{ log, ...plain }, { log: otherLog, ...other }] = [watch, reworded.watch].map((play) =>
      play({ seed, hero }, policy),
    );
    expect(otherLog.filter((line) => log.includes(line))).toEqual([]);
    expect(other).toEqual(plain);
  }
});
