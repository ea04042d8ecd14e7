/** How long a player waits for a hint, and for the statistics. */

import type { Page } from '@playwright/test';
import { reference } from '../reference';
import { atMost, formatSpread, formatTable, percentile, type Section } from '../report';
import { playedPhone, timeTap, type Phone, type Phones } from './phone';

const HINTED = '[data-hint="from"]';
/** After this many moves of a reference win, the game is off the line of its first hint. */
const LATER = 12;
const ROUNDS = 9;

/** Leaves a mark for each search for a line. The count of losing moves keeps no hint waiting. */
function markQuestions(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.question?.kind === 'shorten') performance.mark('question');
    postMessage.call(this, message);
  };
}

async function followHint(page: Page): Promise<void> {
  const from = await page.locator(HINTED).getAttribute('data-in');
  const to = await page.locator('[data-hint="to"]').getAttribute('data-pile');
  await page.keyboard.type(from! + to![0]);
}

/** Each deal gets a new tab, so a first hint finds the solver as cold as a start leaves it. */
export async function measureHints({ novice }: Phones): Promise<Section> {
  const first: number[] = [];
  const next: number[] = [];
  const later: number[] = [];
  let searches = 0;
  for (const { game, cells, deal, moves } of reference('lines').filter(
    (_, index) => index % 3 === 0,
  )) {
    const page = await novice.open(
      `play/${game}/?deal=${deal}${cells ? `&cells=${cells}` : ''}`,
      1,
    );
    await page.evaluate(markQuestions);
    first.push(await timeTap(page, 'Hint', HINTED));
    await followHint(page);
    await page.evaluate(() => performance.clearMarks('question'));
    next.push(await timeTap(page, 'Hint', HINTED));
    searches += await page.evaluate(() => performance.getEntriesByName('question').length);
    await page.keyboard.type(`z${moves.split(' ').slice(0, LATER).join('')}`);
    later.push(await timeTap(page, 'Hint', HINTED));
    await page.close();
  }
  return {
    table: formatTable(
      ['From tap to marked card, unthrottled', 'Median / 95% / worst, ms'],
      [
        ['The first hint after a start', formatSpread(first)],
        ['The next on its line', formatSpread(next)],
        ['The first of a later position', formatSpread(later)],
      ],
    ),
    targets: [
      atMost('First hint after a start, median ms', percentile(first, 0.5), 100),
      atMost('First hint of a later position, median ms', percentile(later, 0.5), 100),
      atMost('Searches for a next hint', searches, 0),
    ],
  };
}

/** The menu starts to read the log, so a tap that follows it at once waits for the most. */
async function openStatistics(phone: Phone, glanceMs?: number): Promise<number> {
  const page = await phone.open('play/siegecraft/');
  await page.getByRole('button', { name: 'Menu', exact: true }).tap();
  const ms = await timeTap(page, 'Statistics', 'dialog dl', glanceMs);
  await page.close();
  return ms;
}

export async function measureStatistics({ novice, veteran }: Phones): Promise<Section> {
  const phones = [novice, veteran, await playedPhone(100_000)];
  const [afterGlance, atOnce] = [0, 1].map(() => phones.map((): number[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, phone] of phones.entries()) {
      afterGlance[index].push(await openStatistics(phone));
      atOnce[index].push(await openStatistics(phone, 0));
    }
  }
  await phones[2].browser.close();
  const median = (times: number[]): number => percentile(times, 0.5);
  return {
    table: formatTable(
      ['Statistics, past games', 'After a glance: median / 95% / worst, ms', 'At once, ms'],
      ['none', '10,000', '100,000'].map((games, index) => [
        games,
        formatSpread(afterGlance[index]),
        formatSpread(atOnce[index]),
      ]),
    ),
    targets: [
      atMost('Statistics of 10,000 games, median ms', median(afterGlance[1]), 200),
      atMost('Ten times the games, at once, ratio', median(atOnce[2]) / median(atOnce[1]), 10),
    ],
  };
}
