import { safeMoves } from '$lib/engine/autoplay';
import { moveCount, playStep, positionOf, seek, type Game } from '$lib/engine/game';
import type { Variant } from '$lib/engine/games';
import type { Move, Target } from '$lib/engine/places';
import { applyMoves, isWon } from '$lib/engine/position';
import type { Result } from '$lib/engine/result';
import { planMove, type Hand } from '$lib/engine/runs';
import { isUnfinished, type Sitting } from '$lib/storage/save';
import { Vault } from '$lib/storage/vault';
import { Clock } from './clock.svelte';
import { settings } from './settings.svelte';

export type { Sitting };

/** What last happened to the game on the table. */
export type Change =
  'dealt' | 'opened' | 'played' | 'undone' | 'redone' | 'restarted' | 'caught-up';

/** The engine store: the game on the table, and the only writer of a game. */
class Table {
  readonly clock = new Clock();
  readonly vault = new Vault({
    onSaving: (saving) => (this.#saving = saving),
    onNewer: (sitting) => {
      if (sitting.game.variant === this.game?.variant) this.#show(sitting, 'caught-up');
    },
  });

  #sitting: Sitting | null = $state.raw(null);
  #displaced: Sitting | null = $state.raw(null);
  #change: Change = $state('opened');
  #saving: boolean = $state(true);
  #watched = false;
  readonly #listeners: ((change: Change, sitting: Sitting) => void)[] = [];

  readonly game: Game | null = $derived(this.#sitting?.game ?? null);
  readonly variant: Variant | null = $derived(this.game?.variant ?? null);
  readonly won: boolean = $derived(this.game !== null && isWon(positionOf(this.game)));

  get sitting(): Sitting | null {
    return this.#sitting;
  }

  /** The unfinished game that the present one has just set aside. */
  get displaced(): Sitting | null {
    return this.#displaced;
  }

  get change(): Change {
    return this.#change;
  }

  get saving(): boolean {
    return this.#saving;
  }

  get canUndo(): boolean {
    return Boolean(this.game?.cursor || this.#sitting?.beforeRestart);
  }

  get canRedo(): boolean {
    return this.game !== null && this.game.cursor < this.game.steps.length;
  }

  /** Calls back after each change of the position, and gives the function that stops that. */
  subscribe(listener: (change: Change, sitting: Sitting) => void): () => void {
    this.#listeners.push(listener);
    return () => void this.#listeners.splice(this.#listeners.indexOf(listener), 1);
  }

  /** Tells the table whether the player can see it. The clock runs only then. */
  setWatched(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    if (!this.#sitting) return;
    this.#saveTime();
    this.#setClock(this.#sitting);
    if (watched) void this.vault.catchUp();
  }

  /** A variant's game in progress, by default that of the variant played last. */
  inProgress(variant?: Variant): ReturnType<Vault['load']> {
    this.#saveTime();
    return this.vault.load(variant);
  }

  /** Puts a game on the table. `current` is what `inProgress` gave for its variant. */
  open(sitting: Sitting, current: Sitting | null): void {
    const replaces = current !== null && current.id !== sitting.id;
    const isFresh = sitting.id !== current?.id && sitting.game.steps.length === 0;
    this.#show(sitting, isFresh ? 'dealt' : 'opened');
    this.#displaced = replaces && isUnfinished(current) ? current : null;
    if (sitting === current) this.vault.touch(sitting);
    else this.vault.write(sitting);
  }

  /** Moves the hand if the rules allow it, with autoplay if that is on, or says why not. */
  move(hand: Hand, to: Target): Result<Move[]> {
    const { game } = this.#sitting!;
    const position = positionOf(game);
    const plan = planMove(game.variant, position, hand, to);
    if (!plan.ok) return plan;
    const after = applyMoves(position, plan.value);
    this.#play([
      ...plan.value,
      ...(settings.current.autoplay ? safeMoves(game.variant, after) : []),
    ]);
    return plan;
  }

  /** Makes every safe move as one step, whatever the autoplay setting. */
  finish(): void {
    const { game } = this.#sitting!;
    const moves = safeMoves(game.variant, positionOf(game));
    if (moves.length > 0) this.#play(moves);
  }

  /** Goes back a step, or takes back a restart. */
  undo(): void {
    const { game, beforeRestart } = this.#sitting!;
    this.seek(beforeRestart?.cursor ?? game.cursor - 1);
  }

  redo(): void {
    this.seek(this.game!.cursor + 1);
  }

  seek(cursor: number): void {
    const { game, beforeRestart } = this.#sitting!;
    const moved = seek(game, cursor);
    if (moved.cursor === game.cursor) return;
    // Going forward from a restart uses the old moves again, so the old time comes back with them.
    const elapsedMs = beforeRestart?.elapsedMs ?? this.clock.elapsedMs;
    const change = moved.cursor < game.cursor ? 'undone' : 'redone';
    this.#commit({ game: moved, elapsedMs, beforeRestart: null }, change);
  }

  restart(): void {
    const { game } = this.#sitting!;
    if (game.cursor === 0) return;
    const beforeRestart = { cursor: game.cursor, elapsedMs: this.clock.elapsedMs };
    this.#commit({ game: seek(game, 0), elapsedMs: 0, beforeRestart }, 'restarted');
  }

  /** Records that the solver has helped with this game, or has proved its deal lost. */
  mark(fact: 'helped' | 'unwinnable'): void {
    if (this.#sitting![fact]) return;
    this.#sitting = { ...this.#sitting!, [fact]: true, elapsedMs: this.clock.elapsedMs };
    this.vault.write(this.#sitting);
  }

  forgetDisplaced(): void {
    this.#displaced = null;
  }

  #play(step: readonly Move[]): void {
    const { game: before, win, helped } = this.#sitting!;
    const game = playStep(before, step);
    const { elapsedMs } = this.clock;
    const newWin = isWon(positionOf(game))
      ? { at: Date.now(), elapsedMs, moves: moveCount(game), helped }
      : null;
    this.#commit({ game, elapsedMs, beforeRestart: null, win: win ?? newWin }, 'played');
  }

  #commit(fields: Partial<Sitting>, change: Change): void {
    const sitting = { ...this.#sitting!, ...fields, playedAt: Date.now() };
    this.#sitting = sitting;
    this.vault.write(sitting);
    // The write may have found this page stale, and put a newer game on the table.
    if (this.#sitting === sitting) this.#show(sitting, change);
  }

  #show(sitting: Sitting, change: Change): void {
    this.#sitting = sitting;
    this.#change = change;
    this.#displaced = null;
    this.#setClock(sitting);
    for (const listener of this.#listeners) listener(change, sitting);
  }

  #setClock({ game, elapsedMs, beforeRestart }: Sitting): void {
    const underWay = game.steps.length > 0 && !beforeRestart && !isWon(positionOf(game));
    this.clock.set(elapsedMs, underWay && this.#watched);
  }

  #saveTime(): void {
    if (!this.#sitting || !this.clock.running) return;
    this.#sitting = { ...this.#sitting, elapsedMs: this.clock.elapsedMs };
    this.vault.touch(this.#sitting);
  }
}

export const table = new Table();
