/** Finds the par and the losing moves of each game that ends, while the solver has nothing else to do. */

import { fallBackIf } from '$lib/errors';
import { Play } from '$lib/features/play/play.svelte';
import type { Services } from '$lib/features/services';
import { isStorageFailure } from '$lib/storage/device';
import { isAnalysed } from '$lib/storage/log';
import { amendGame, readGame, readToAnalyse, writeToAnalyse } from '$lib/storage/past-game';
import { countSteps, gameOf, hasSameStart, type Save } from '$lib/storage/save';
import type { Tools } from '$lib/table/solver-tasks.svelte';

/** By then the next deal, or the last card's way home, has been drawn. */
export const QUIET_MS = 700;

type Needs = Pick<Services, 'table' | 'tasks' | 'games' | 'store' | 'clock' | 'keepMistakes'>;

type Storing = Pick<Needs, 'games' | 'store'>;

/** A game has ended once it is won, or given up and not played since. */
function needsAnalysis(save: Save): boolean {
  const isLeft = (save.leftOrder ?? Infinity) >= save.playedOrder;
  return (save.win !== null || (save.loss !== null && isLeft)) && !isAnalysed(save);
}

async function amend({ games, store }: Storing, save: Save, found: Partial<Save>): Promise<void> {
  const held = store.saved.held.find(({ id }) => id === save.id);
  if (held) return games.store({ ...held, ...found });
  // If the database fails, the game goes without these figures, as an old one does.
  await store.device
    .transact((tx) => amendGame(tx, { ...save, ...found }))
    .then(store.announce, fallBackIf(isStorageFailure));
}

/** Records a won game's par. A second try that was begun before it was found now shows it too. */
export async function notePar(needs: Storing, save: Save, par: number): Promise<void> {
  if (save.par !== null) return;
  const next = needs.store.saved.current(save.variant);
  if (next && next.id !== save.id && hasSameStart(next, save)) needs.games.store({ ...next, par });
  await amend(needs, save, { par });
}

async function analyse(needs: Needs, save: Save, tools: Tools): Promise<void> {
  const game = gameOf(save);
  const [start] = game.positions;
  const prover = tools.proverFor(game.variant);
  if (needsAnalysis(save)) {
    const quiet = prover.withEffort({ ...prover.effort, isBackground: true });
    const { steps, isWhole } = await tools.reasoning.findLosingSteps(quiet, game);
    if (steps.length > 0) needs.keepMistakes(save, steps);
    const losing = isWhole ? steps.length : null;
    const analysis = { won: save.win !== null, steps: countSteps(save), losing };
    const unwinnable = losing === 0 && !save.win && (await quiet.verdict(start)) === 'unwinnable';
    await amend(needs, save, { analysis, unwinnable: unwinnable || save.unwinnable });
  }
  if (!save.win || save.par !== null) return;
  const par = await prover.par(start);
  if (par) await notePar(needs, save, par.moves.length);
}

/**
 * The list of games that wait outlasts the page, so one that is closed at once is analysed next
 * time. Returns the function that stops the work.
 */
export function analyseEndedGames(needs: Needs): () => void {
  const { table, tasks, store, clock } = needs;
  const { device, saved } = store;
  /** This page's own list, for when localStorage fails. */
  const ended = new Set<string>();
  const waiting = (): string[] => [...readToAnalyse(device), ...ended];
  let cancel: (() => void) | undefined;

  async function run(tools: Tools): Promise<void> {
    for (const id of new Set(waiting())) {
      const save = await readGame(device, saved, id);
      if (save) await analyse(needs, save, tools);
      tools.signal.throwIfAborted();
      // The game may have been resumed and left again in the meantime.
      const now = save && (await readGame(device, saved, id));
      if (now && countSteps(now) > countSteps(save)) await analyse(needs, now, tools);
      ended.delete(id);
      const rest = waiting().filter((other) => other !== id);
      writeToAnalyse(device, rest);
      store.changedElsewhere.send();
    }
  }

  function start(): void {
    writeToAnalyse(device, waiting());
    cancel?.();
    cancel = clock.after(QUIET_MS, () => tasks.set('record', { run }));
  }

  function lookForEnded(): void {
    const left = table.mode instanceof Play && table.mode.displaced;
    const games = left ? [left, ...saved.inProgress] : saved.inProgress;
    const news = games.filter((save) => needsAnalysis(save) && !ended.has(save.id));
    for (const { id } of news) ended.add(id);
    if (news.length > 0) start();
  }

  if (waiting().length > 0) start();
  lookForEnded();
  const stopListening = table.changed.listen(lookForEnded);
  return () => {
    stopListening();
    cancel?.();
  };
}
