import { formatGoal } from '../../src/lib/coach/plan';
import { STAGES, exerciseOf } from '../../src/lib/features/course/stages';
import { expectAccessible } from '../support/accessible';
import { expect, expectMoves, notice, test } from '../support/game-test';
import { DEAL_1, board, button, expectPosition, open, tapMoves } from '../support/player';

const stage = (page, number) => page.locator(`[data-stage="${number}"]`);
const answer = (page, result) => page.locator(`[data-answer="${result}"]`);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const offer = (page) => page.locator('[data-message="offer"]');

test.describe('a first visit', () => {
  test.use({ settings: null });

  test('opens an easy deal, and one tap starts a stage that ends at the list', async ({ page }) => {
    await open(page, '');
    await expect(notice(page)).toContainText('Easy');
    await button(offer(page), 'Learn').tap();
    for (const [index, step] of STAGES[0].steps.entries()) {
      const { start, goal } = exerciseOf(step);
      await expect(page).toHaveURL(`learn/?stage=1&step=${index + 1}`);
      await expectPosition(page, start);
      await expect(board(page)).toHaveAttribute('data-aim', formatGoal(goal));
      await expect(page.locator('[data-arrow]')).toHaveCount(step.arrows ? 1 : 0);
      await tapMoves(page, [['4h'], ['24'], ['24'], ['24', '26'], ['26', '48']][index]);
      await expect(answer(page, 'right')).toBeVisible();
      await button(page, 'Next').tap();
    }
    await expect(stage(page, 1)).toHaveAttribute('data-done', '5');
    await page.reload();
    await expect(stage(page, 1)).toHaveAttribute('data-done', '5');
    await expect(link(page, 'Continue with stage 2')).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Back to the board').tap();
    await expectMoves(page, 0);
    await expect(offer(page)).toBeHidden();
  });

  test('has an offer that stays dismissed', async ({ page }) => {
    await open(page, DEAL_1);
    await button(offer(page), 'Dismiss').tap();
    await page.reload();
    // A refusal shows that the messages have loaded.
    await expect(board(page)).toHaveAttribute('data-status', 'playing');
    await tapMoves(page, ['12']);
    await expect(page.locator('[data-message="refusal"]')).toBeVisible();
    await expect(offer(page)).toBeHidden();
  });
});

test('Back leads from a step to the list, and from there to the game as it was', async ({
  page,
}) => {
  await open(page, DEAL_1);
  await tapMoves(page, ['1a']);
  await expectMoves(page, 2);
  await button(page, 'Menu').tap();
  await link(page, 'Learn').tap();
  await stage(page, 8).tap();
  await expect(notice(page)).toContainText('Stage 8');
  await page.keyboard.type('25');
  await expect(answer(page, 'wrong')).toBeVisible();
  await button(page, 'Try again').tap();
  await page.keyboard.type('15');
  await expect(answer(page, 'right')).toBeVisible();
  await expectAccessible(page);

  await page.goBack();
  await expect(stage(page, 8)).toHaveAttribute('data-done', '1');
  await button(page, 'Training').tap();
  await expect(page.getByRole('dialog')).toContainText('Rating');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Next puzzle').tap();
  await expect(board(page)).toHaveAttribute('data-puzzle', /\d/);
  await page.goBack();
  await expect(stage(page, 8)).toBeVisible();
  await page.goBack();
  await expect(board(page)).toHaveAttribute('data-deal', '1');
  await expectMoves(page, 2);
});

test('a stage or a step that the course lacks gets a message', async ({ page }) => {
  await open(page, 'learn/?stage=11&step=1');
  await expect(page.getByRole('alert')).toContainText('There is no stage "11"');
  await open(page, 'learn/?stage=2&step=x');
  await expect(page.getByRole('alert')).toContainText('no step "x"');
});
