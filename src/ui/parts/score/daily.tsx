import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { dailyOn } from '../../../shared/daily';
import { type Day, dayOf, type Scorecard } from '../../../shared/protocol/scores';
import { copyText } from '../../page/clipboard';
import type { Page } from '../../page/mode';
import { Button } from '../widgets/buttons';
import { resultText } from './wording';
import './score.css';

/** Goes on with the first attempt at the daily, if that is unfinished. Otherwise it starts a run, or resumes one. */
export async function playDaily(page: Page, daily = dailyOn(new Date())): Promise<void> {
  const { seed, hero, difficulty } = daily;
  const { runs, scores } = await page.connection.call(({ library }) => library.list());
  const attempt = runs.find(({ id, canResume }) => canResume && id === dayOf(scores, seed)?.attempt?.id);
  page.go({ mode: 'play', seed, hero, difficulty, run: attempt?.id });
}

/** The result as text, which can also be selected by hand where the browser will not copy it. */
export function DailyResult({ day, attempt }: { day: Day; attempt: Scorecard }): JSX.Element {
  const report = useSignal('');
  const text = resultText(day, attempt, location.origin + location.pathname);
  async function copy(): Promise<void> {
    report.value = (await copyText(text))
      ? 'Copied.'
      : 'The browser would not copy it. Select the text instead.';
  }

  return (
    <div class="daily-result">
      <pre>{text}</pre>
      <div class="row">
        <Button label="Copy result" onClick={copy} />
        <span role="status">{report.value}</span>
      </div>
    </div>
  );
}
