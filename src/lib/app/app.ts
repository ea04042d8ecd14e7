/** Builds each feature, and hands it what it needs. */

import { createContext } from 'svelte';
import { fallBackIf, isNotLoaded } from '$lib/errors';
import { Coach } from '$lib/features/hints/coach.svelte';
import { LanguageState } from '$lib/features/language/language.svelte';
import { Dealer } from '$lib/features/play/dealer';
import { Games } from '$lib/features/play/games';
import { ParStore } from '$lib/features/play/par.svelte';
import type { Services } from '$lib/features/services';
import type { Trainer } from '$lib/features/training/trainer';
import { Updates } from '$lib/pwa/updates.svelte';
import type { Documents } from '$lib/storage/documents';
import { SolverTasks } from '$lib/table/solver-tasks.svelte';
import { Table } from '$lib/table/table.svelte';
import { once } from '$lib/ui/lazy';
import { UiState } from '$lib/ui/ui.svelte';
import type { AnyMode } from './modes';
import { PageStore } from './page-store.svelte';
import type { Parts } from './parts';

export type App = Readonly<ReturnType<typeof createApp>>;

/** For the routes. A feature gets what it needs as props. */
export const [getApp, setApp] = createContext<App>();

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it defines App.
export function createApp(parts: Parts) {
  const { clock, book, puzzles, random, solver, reportError, storage } = parts;
  const ui = new UiState();
  const { messages, sheets } = ui;
  const store = new PageStore(parts, messages);
  const { settings } = store;
  const table = new Table<AnyMode>();
  const tasks = new SolverTasks({ clock, solver, reportError });
  const coach = new Coach({ table, tasks, settings, messages });
  const par = new ParStore(tasks);
  const dealer = new Dealer({ store, settings, messages, book, clock, random });
  const games = new Games({ table, store, settings, messages, dealer, clock });
  const keepMistakes: Services['keepMistakes'] = (save, steps) =>
    void trainer().then((loaded) => loaded.mistakes.keep(save, steps), fallBackIf(isNotLoaded));
  const services = {
    table,
    tasks,
    coach,
    games,
    par,
    store,
    settings,
    sheets,
    messages,
    clock,
    book,
    keepMistakes,
  };
  const updates = new Updates(() => language.cache());
  const language = new LanguageState({
    settings,
    onReword() {
      messages.clear();
      messages.say('');
      updates.check();
    },
  });

  settings.liveVerdictChanged.listen(() => coach.watch());
  coach.answered.listen(() => {
    // A hint may find the losing move before the game has ended.
    const loss = coach.answer?.loss;
    if (loss && table.mode?.kind === 'play') keepMistakes(table.mode.save, [loss]);
  });
  table.viewChanged.listen(() => tasks.setAwake(table.view !== 'hidden'));
  table.opening.listen(() => messages.clear());
  table.changed.listen((change) => {
    // What was said while a game was being opened is about that game.
    if (change !== 'dealt' && change !== 'opened') messages.clear();
    if (change === 'caught-up') messages.report = change;
    if (change === 'played') updates.offlineReady = false;
  });

  // The first screen needs none of the rest, so each loads when it is first asked for.
  const trainer: () => Promise<Trainer> = once(async () => {
    const { Trainer } = await import('$lib/features/training/trainer');
    return new Trainer({ ...services, puzzles });
  });
  const reviews = once(async () => {
    const { Reviews } = await import('$lib/features/review/reviews');
    return new Reviews(services);
  });
  const records = once(async () => {
    const { RecordsStore } = await import('$lib/features/records/records');
    return new RecordsStore({ ...services, reviews });
  });
  const backups = once(async () => {
    const { Backups } = await import('$lib/features/backup/backups.svelte');
    const { startWorker } = storage;
    const [{ progress }, learning] = await Promise.all([trainer(), course()]);
    const documents = async (): Promise<Partial<Documents>> => {
      await Promise.all([progress.refresh(), learning.refresh()]);
      return { training: progress.current, course: learning.progress.current };
    };
    return new Backups({ ...services, documents, startWorker });
  });
  const backupOffer = once(async () => {
    const { BackupOffer } = await import('$lib/features/backup/offer.svelte');
    return new BackupOffer(store);
  });
  const editor = once(async () => {
    const { BoardEditor } = await import('$lib/features/editor/editor.svelte');
    return new BoardEditor(store.device);
  });
  const course = once(async () => {
    const { Course } = await import('$lib/features/course/course.svelte');
    return new Course(services);
  });
  const maintenance = once(async () => {
    const { Maintenance } = await import('$lib/features/install/maintenance.svelte');
    return new Maintenance({ ...services, updates });
  });

  const later = { reviews, trainer, records, backups, backupOffer, editor, course, maintenance };
  return { ...services, ...later, ui, language, updates };
}
