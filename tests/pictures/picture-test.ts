// Whether a turn can be read from one picture of the screen. A reader who has not seen the code answers from pictures alone.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REGION_NAMES } from '../../src/shared/content/regions';
import { applyPatch } from '../../src/shared/protocol/view';
import { foesAtHand } from '../../src/ui/play-screen/surroundings';
import { judgedTurns } from './bot-turns';
import { answersByRules, edgesRound, markAnswer, marksOnHero, QUESTIONS } from './questions';
import { BEST_STILL, changeSettings, inStudio, showAim } from './studio';

const USAGE = `npm run picture-test -- take NAME PICTURES_FOLDER KEY_FOLDER   (another NAME gives other turns)
npm run picture-test -- score KEY_FOLDER ANSWERS.json...`;
const SCREENS = {
  laptop: { width: 1280, height: 720, deviceScaleFactor: 1 },
  phone: { width: 390, height: 844, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true },
};
const TURNS_A_REGION = 4;
const LEAST_SEEDS = 3;
const MOST_SEEDS = 30;
const LEAST_FOES = 3;
/** A figure's middle is about this share of a cell's width above its feet. */
const MIDDLE_HEIGHT = 0.28;

/** Many foes, marks on the hero, and varied ground. */
function crowding(_run, view) {
  const foes = foesAtHand(view).length;
  const kindsOfEdge = new Set(Object.values(edgesRound(view.cells, view.hero.cell))).size;
  return { score: foes < LEAST_FOES ? 0 : foes + 2 * marksOnHero(view).length + 2 * kindsOfEdge };
}

/** The most crowded turn of each floor in which the bot then acted, with that action as the one to preview. */
function turnsOf(seed) {
  const byDepth = new Map();
  for (const turn of judgedTurns(seed, crowding)) {
    if (turn.next?.type !== 'act' || byDepth.has(turn.floor.depth)) continue;
    const [run, aim] = [turn.replay(), { action: turn.next.action, cell: turn.next.target }];
    const preview = run.aim(aim).value;
    if (preview) byDepth.set(turn.floor.depth, { ...turn, run, aim, preview });
  }
  return [...byDepth.values()];
}

function chooseTurns(name) {
  const found = [];
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    found.push(...turnsOf(`${name} ${seed}`));
    found.sort((one, other) => other.score - one.score);
    const chosen = REGION_NAMES.flatMap((region) =>
      found.filter(({ floor }) => floor.region === region).slice(0, TURNS_A_REGION),
    );
    if (seed >= LEAST_SEEDS && chosen.length === TURNS_A_REGION * REGION_NAMES.length) return chosen;
  }
  throw new Error(`${MOST_SEEDS} runs of the bot gave too few crowded turns in some region.`);
}

async function placesOf(player, view, density) {
  const [[left], [right]] = [await player.locate(view.hero.cell), await player.locate(view.hero.cell + 1)];
  const placeOf = async ({ id, kind, cell }) => {
    const [x, y] = await player.locate(cell);
    return {
      id,
      kind,
      x: Math.round(x * density),
      y: Math.round((y - MIDDLE_HEIGHT * (right - left)) * density),
    };
  };
  return Promise.all([view.hero, ...foesAtHand(view)].map(placeOf));
}

async function takeLegend(player, path) {
  await changeSettings(player, { quality: 'low' });
  await player.page.evaluate(() => hexdelve.current.value.page.perform('help'));
  await player.page.setViewport({ width: 1100, height: 1600 });
  await (await player.page.waitForSelector('dialog:modal .legend')).screenshot({ path });
}

async function take(name, picturesFolder, keyFolder) {
  const turns = chooseTurns(name);
  const key = {};
  for (const folder of [picturesFolder, keyFolder]) await mkdir(folder, { recursive: true });
  await inStudio(async (open) => {
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      const player = await open('seed=pictures', viewport);
      await changeSettings(player, BEST_STILL);
      for (const [index, { run, aim, preview, seed }] of turns.entries()) {
        const picture = `${screen}-${`${index + 1}`.padStart(2, '0')}`;
        const view = applyPatch(null, run.wholeView());
        await showAim(player, run, aim);
        await player.page.screenshot({ path: join(picturesFolder, `${picture}.png`) });
        const places = await placesOf(player, view, viewport.deviceScaleFactor);
        key[picture] = { seed, turn: view.status.turn, ...answersByRules(view, preview, places) };
        console.log(picture);
      }
      if (screen === 'laptop') await takeLegend(player, join(picturesFolder, 'legend.png'));
      await player.page.browserContext().close();
    }
  });
  await writeFile(join(picturesFolder, 'questions.md'), QUESTIONS);
  await writeFile(join(keyFolder, 'key.json'), JSON.stringify(key, null, 1));
}

/** A picture with no answer counts as wrong. */
async function score(keyFolder, answerFiles) {
  const read = async (path) => JSON.parse(await readFile(path, 'utf8'));
  const key = await read(join(keyFolder, 'key.json'));
  const answers = Object.assign({}, ...(await Promise.all(answerFiles.map(read))));
  for (const screen of Object.keys(SCREENS)) {
    const pictures = Object.keys(key).filter((picture) => picture.startsWith(screen));
    const marks = pictures.map((picture) => markAnswer(answers[picture] ?? {}, key[picture]));
    for (const question of Object.keys(marks[0])) {
      const all = marks.flatMap((mark) => mark[question]);
      const right = all.filter(Boolean).length;
      const missed = pictures.filter((_, index) => marks[index][question].includes(false));
      const share = `${Math.round((100 * right) / all.length)}% (${right} of ${all.length})`;
      console.log(
        `${screen.padEnd(7)} ${question.padEnd(14)} ${share.padEnd(16)} ${missed.join(' ')}`.trim(),
      );
    }
  }
}

const [task, first, ...rest] = process.argv.slice(2);
if (task === 'take' && rest.length === 2) await take(first, ...rest);
else if (task === 'score' && rest.length > 0) await score(first, rest);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
