import { readFileSync } from 'node:fs';
import { formatGoal } from '../../src/lib/coach/plan';
import { variantOf } from '../../src/lib/engine/games';
import { parseBook, puzzleAt } from '../../src/lib/features/training/puzzles/book';
import { expectAccessible } from '../support/accessible';
import { expect, notice, test } from '../support/game-test';
import { test as offlineTest, visitUntilCached } from '../support/offline';
import { board, button, choose, expectPosition, open, tapMoves } from '../support/player';

function puzzleOf(variant, number) {
  const file = new URL(
    `../../src/lib/features/training/puzzles/data/${variant.key}.json`,
    import.meta.url,
  );
  return puzzleAt(parseBook(variant, JSON.parse(readFileSync(file, 'utf8'))), number);
}

const answer = (page) => page.locator('[data-answer]');
const rating = (page) => page.getByRole('button', { name: /^Rating/ });

/** Chooses a row of the Training sheet, which the menu reaches through Learn. */
async function train(page, row) {
  await choose(page);
  await page.getByRole('link', { name: 'Learn' }).tap();
  await button(page, 'Training').tap();
  await button(page.getByRole('dialog'), row).tap();
}

test.describe('training', () => {
  test.use({ settings: { autoplay: false }, viewport: { width: 360, height: 640 } });

  test('a linked puzzle answers a wrong move and a right one, and the board stays put', async ({
    page,
  }) => {
    const { start, trap, line, goal, difficulty } = puzzleOf(variantOf('stronghold', 2), 3);
    await open(page, 'train/stronghold/?cells=2&puzzle=3');
    await expectPosition(page, start);
    await expect(board(page)).toHaveAttribute('data-mode', 'puzzle');
    await expect(board(page)).toHaveAttribute('data-aim', formatGoal(goal));
    await expect(board(page)).toHaveAttribute('data-puzzle', '3');
    await expect(board(page)).toHaveAttribute('data-difficulty', String(difficulty));
    const box = await board(page).boundingBox();
    await expect(notice(page)).toContainText('and keep the win');
    await expect(answer(page)).toHaveCount(0);

    await tapMoves(page, [trap.from + trap.to]);
    await expect(answer(page)).toHaveAttribute('data-answer', 'wrong');
    await expect(rating(page)).toContainText('−');
    await expectAccessible(page);
    await button(page, 'Try again').tap();
    await expect(answer(page)).toHaveCount(0);
    await tapMoves(page, line);
    await expect(answer(page)).toHaveAttribute('data-answer', 'right');
    await expect(button(page, 'Hint')).toBeVisible();
    expect(await board(page).boundingBox()).toEqual(box);

    await button(page, 'Next').tap();
    await expect(page).toHaveURL(/train\/stronghold\/\?cells=2$/);
    await page.reload();
    await rating(page).tap();
    await expect(page.getByRole('img', { name: /Over 1 puzzle/ })).toBeVisible();
    await expectAccessible(page);
  });

  test('a missed puzzle leads to the stage that teaches its idea, and back', async ({ page }) => {
    const { trap, theme } = puzzleOf(variantOf('siegecraft'), 1001);
    await open(page, 'train/siegecraft/?puzzle=1001');
    await expect(notice(page)).toContainText('and keep the win');
    await expect(button(page, 'Learn this')).toHaveCount(0);
    await tapMoves(page, [trap.from + trap.to]);
    await button(page, 'Learn this').tap();
    const stage = { park: 4, hold: 5, fill: 6, twin: 8 }[theme];
    await expect(page).toHaveURL(new RegExp(`learn/\\?stage=${stage}&step=1$`));
    await expect(board(page)).not.toHaveAttribute('data-puzzle');
    await button(page, 'Back to the puzzle').tap();
    await expect(board(page)).toHaveAttribute('data-puzzle', '1001');
  });

  test('New leads to a puzzle, and Back returns to the game', async ({ page }) => {
    await open(page, 'play/siegecraft/?deal=1');
    await choose(page, 'New', 'Puzzle');
    await expect(page).toHaveURL(/train\/siegecraft\/$/);
    await button(page, 'Hint').tap();
    await expect(page.locator('[data-hint]')).toHaveCount(2);
    await page.getByRole('button', { name: /^Rating/ }).tap();
    await button(page.getByRole('dialog'), 'Send home or hold').tap();
    await expect(notice(page)).toContainText('Should it?');
    await expect(page).toHaveURL(/theme=hold$/);
    await button(page, 'Show me').tap();
    await choose(page, 'Help');
    await page.getByRole('link', { name: 'Rules of Siegecraft' }).tap();
    await expect(page).toHaveURL(/rules/);
    await page.goBack();
    await expect(button(page, 'Next move')).toBeVisible();
    await page.goBack();
    await expect(board(page)).toHaveAttribute('data-deal', '1');
    await expect(page).toHaveURL(/play\/siegecraft\/$/);
  });

  test('a losing move of a game that is given up comes back as a puzzle, until it is dropped', async ({
    page,
  }) => {
    await open(page, 'play/stronghold/?deal=21');
    await tapMoves(page, ['43', '1a']);
    await choose(page, 'New', 'New deal');
    await expect(board(page)).not.toHaveAttribute('data-deal', '21');
    await train(page, 'Your own mistakes');
    await expect(notice(page)).toContainText('From your own game');
    await tapMoves(page, ['1a']);
    await expect(answer(page)).toHaveAttribute('data-answer', 'wrong');
    await page.reload();
    await expect(notice(page)).toContainText('From your own game');
    await button(page, 'Drop it').tap();
    await expect(board(page)).toHaveAttribute('data-puzzle');
  });

  test('Harder serves a harder puzzle, which a reload keeps after its answer is shown', async ({
    page,
  }) => {
    await open(page, 'train/siegecraft/');
    await expect(board(page)).toHaveAttribute('data-difficulty', '600');
    await rating(page).tap();
    await page.getByRole('radio', { name: 'Harder' }).check();
    await button(page, 'Next puzzle').tap();
    await expect(board(page)).toHaveAttribute('data-difficulty', '1200');
    const number = await board(page).getAttribute('data-puzzle');
    await choose(page, 'This game', 'Show me the win');
    await expect(button(page, 'Next move')).toBeVisible();
    await page.reload();
    await expect(board(page)).toHaveAttribute('data-puzzle', number);
  });

  test('a number that names no puzzle is told, with the numbers that do', async ({ page }) => {
    for (const text of ['0', '99999', '1e1']) {
      await open(page, `train/freecell/?puzzle=${text}`);
      await expect(page.getByRole('alert')).toContainText(
        `There is no puzzle "${text}" for FreeCell. Its puzzles run from 1 to`,
      );
      await expect(board(page)).toHaveAttribute('data-mode', 'play');
    }
  });
});

offlineTest(
  'a puzzle opens and is judged offline, from the first install',
  async ({ host, page }) => {
    const url = await host.deploy();
    await visitUntilCached(page, url);
    await host.stop();
    await open(page, `${url}train/streets-and-alleys/?puzzle=1`);
    const { trap } = puzzleOf(variantOf('streets-and-alleys'), 1);
    await page.keyboard.type(trap.from + trap.to);
    await expect(answer(page)).toHaveAttribute('data-answer', 'wrong');
  },
);
