import * as t from '$catalogue';
import { variantOf, type GameId } from '$lib/engine/games';
import { LESSONS, positionIn } from '$lib/guide/lessons';
import { openGame } from '$lib/stores/openings';
import { Puzzle } from '$lib/stores/puzzle.svelte';
import { gameName } from '$lib/words/names';
import { quote } from '$lib/words/quote';
import type { Shell } from './shell.svelte';

/** Opens a lesson of the rules pages as a puzzle. `text` is its number, as an address gives it. */
export async function openLesson(shell: Shell, id: GameId, text: string): Promise<void> {
  const { app } = shell;
  const variant = variantOf(id);
  const lesson = /^[1-9]\d*$/.test(text) ? LESSONS[id].at(Number(text) - 1) : undefined;
  if (!lesson) {
    await openGame(app);
    shell.fault = t.notice.noLesson({ text: quote(text), game: gameName(variant) });
    return;
  }
  const { task, right } = t.lessons[lesson.id];
  const problem = { variant, start: positionIn(variant, lesson), answer: lesson.right };
  return app.visit(async () => new Puzzle(app, { ...problem, task, comment: right }));
}
