import { expect, inject, test } from 'vitest';
import { useChromium } from './support/page';

const open = useChromium();

test('?bench names the adapter and prints frame times', async () => {
  const page = await open(`${inject('game')}?bench`);
  await page.waitForSelector('.bench tbody tr');
  const text = await page.$eval('.bench', (report) => report.textContent);
  expect(text).toMatch(/Adapter: \S/);
  expect(text).toMatch(/low\s*80×60\s*as in play\s*[\d.]+ ms\s*[\d.]+ ms/);
});
