import type { Action } from '$lib/engine/action';
import { finishingMoves } from '$lib/engine/autoplay';
import type { Deal } from '$lib/engine/deals';
import { formatLine, moveCount, playStep, positionOf, seek, type Game } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import { countHelp, gameOf, hasSameLines, isUnderWay, linesOf } from '$lib/storage/save';
import type { Save, Win } from '$lib/storage/save';
import type { Clock } from '$lib/clock';
import type { Ledger } from '$lib/features/records/ledger';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import type { Table } from '$lib/table/table.svelte';
import { moveAction, stepActions, type Actions, type Change, type Mode } from '$lib/table/mode';

/** A deal that is looked at for this long, with no move, is one that the player may want back. */
export const STUDY_MS = 5000;

const SAME_MS = 100;

interface Needs {
  readonly table: Table;
  readonly settings: SettingsStore;
  readonly clock: Clock;
  readonly games: {
    store(save: Save, change?: Change): void;
    noteHelp(save: Save, lostFromStart: boolean): void;
    beforeChange(save: Save): Save;
    replay(save: Save): Promise<void>;
    undoNewDeal(save: Save): Promise<void>;
  };
}

/** A stopwatch keeps no timer. Whatever shows it asks for the time. */
class Stopwatch {
  readonly #clock: Clock;
  #banked: number = $state(0);
  #since: number | null = $state(null);

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get running(): boolean {
    return this.#since !== null;
  }

  get elapsedMs(): number {
    return Math.round(
      this.#banked + (this.#since === null ? 0 : this.#clock.ticks() - this.#since),
    );
  }

  set(elapsedMs: number, running: boolean): void {
    this.#banked = elapsedMs;
    this.#since = running ? this.#clock.ticks() : null;
  }
}

/** The game in progress. It alone changes a game's steps and time. */
export class Play implements Mode {
  readonly kind = 'play';
  readonly namesPiles = false;
  readonly clock: Stopwatch;
  /** The unfinished game that this one has just set aside. */
  displaced: Save | null = $state.raw(null);
  /** What its variant's games count as. Null until that has been read. */
  ledger: Ledger | null = $state.raw(null);
  /** The move that a review was showing when this game was started from it. */
  marked: Action | null = $state.raw(null);

  readonly #needs: Needs;
  /** How long the board has been in view. */
  readonly #study: Stopwatch;
  #save: Save;
  #game: Game;

  constructor(needs: Needs, save: Save) {
    this.#needs = needs;
    this.#save = $state.raw(save);
    this.#game = $state.raw(gameOf(save));
    this.#study = new Stopwatch(needs.clock);
    this.clock = new Stopwatch(needs.clock);
    this.#setClock();
  }

  get save(): Save {
    return this.#save;
  }

  /** The save, with the time that the clock now shows. */
  get timedSave(): Save {
    return { ...this.#save, elapsedMs: this.clock.elapsedMs };
  }

  get game(): Game {
    return this.#game;
  }

  get deal(): Deal | null {
    return this.#save.deal;
  }

  get daily(): string | null {
    return this.#save.daily;
  }

  get win(): Win | null {
    return this.#save.win;
  }

  /** The moves to aim for: a friend's win to `beat`, or `par` on a second try. */
  get target(): { readonly kind: 'beat' | 'par'; readonly moves: number } | null {
    const { challenge, par, win } = this.#save;
    if (challenge) return { kind: 'beat', moves: challenge.moves.split(',').length };
    return par && !win ? { kind: 'par', moves: par } : null;
  }

  /** Whether leaving for a new deal would make it a loss. */
  get atStake(): boolean {
    const save = this.#save;
    return isUnderWay(save) && !save.unwinnable && this.ledger?.canBeLost(save) === true;
  }

  get advice(): Mode['advice'] {
    return this.win || this.#save.helped ? 'free' : 'counts';
  }

  get actions(): Actions {
    const { games, settings } = this.#needs;
    const [game, save] = [this.#game, this.#save];
    const go = (game: Game, change: Change): void => this.#go(game, change);
    const steps = stepActions(game, go);
    const { beforeRestart, win, replaced, played } = save;
    let { undo } = steps;
    if (beforeRestart) undo = () => go(seek(game, beforeRestart.cursor), 'redone');
    else if (replaced && played === 0) undo ??= () => void games.undoNewDeal(save);
    return {
      ...steps,
      move: moveAction(game, go, settings.current.autoplay ? 'finish' : 'off'),
      undo,
      // A game that has been won is over, so it starts again as a new one.
      restart: win ? () => void games.replay(save) : steps.restart,
    };
  }

  /** Sends every card home as one step. Missing unless they can all go. */
  get finish(): (() => void) | undefined {
    const game = this.#game;
    const moves = finishingMoves(positionOf(game));
    return moves.length > 0 ? () => this.#go(playStep(game, moves), 'played') : undefined;
  }

  noteHelp(lostFromStart: boolean): void {
    this.#needs.games.noteHelp(this.timedSave, lostFromStart);
  }

  begin(): void {
    this.watchView();
  }

  end(): void {
    this.stopClock();
  }

  /** The clock runs only while the player has this board in front of them. */
  watchView(): void {
    this.#setWatched(this.#needs.table.view === 'clear');
  }

  stopClock(): void {
    this.#setWatched(false);
  }

  /** Takes up the game as it is stored, and says whether its steps were changed elsewhere. */
  follow(save: Save): boolean {
    const before = this.#save;
    if (save === before) return false;
    const hasMoved = !hasSameLines(save, before);
    const shownMs = this.clock.elapsedMs;
    this.#save = save;
    if (hasMoved) [this.#game, this.marked] = [gameOf(save), null];
    this.#setClock(hasMoved ? save.elapsedMs : Math.max(shownMs, save.elapsedMs));
    return hasMoved;
  }

  #setWatched(watched: boolean): void {
    if (watched === this.#study.running) return;
    this.#study.set(this.#study.elapsedMs, watched);
    const wasRunning = this.clock.running;
    const isStudied = !this.#save.kept && this.#study.elapsedMs >= STUDY_MS;
    this.#save = { ...this.timedSave, kept: this.#save.kept || isStudied };
    this.#setClock();
    if (wasRunning || isStudied) this.#needs.games.store(this.#save);
  }

  #setClock(elapsedMs: number = this.#save.elapsedMs): void {
    const runs = isUnderWay(this.#save) && !this.#save.beforeRestart && this.#study.running;
    const shownMs = this.win?.elapsedMs ?? elapsedMs;
    // To set a running clock to its own time would wake whatever shows it.
    if (runs && this.clock.running && Math.abs(shownMs - this.clock.elapsedMs) < SAME_MS) return;
    this.clock.set(shownMs, runs);
  }

  /** Each try has its own time. Steps from before a restart bring the time spent on them back. */
  #timesAfter(change: Change): Pick<Save, 'elapsedMs' | 'earlierMs' | 'beforeRestart'> {
    const { elapsedMs, earlierMs, beforeRestart, cursor } = this.timedSave;
    const restartedMs = beforeRestart?.elapsedMs ?? 0;
    const times = { elapsedMs, earlierMs, beforeRestart: null };
    if (change === 'restarted')
      return { ...times, elapsedMs: 0, beforeRestart: { cursor, elapsedMs } };
    if (change === 'played') return { ...times, earlierMs: earlierMs + restartedMs };
    if (change !== 'switched') return { ...times, elapsedMs: elapsedMs + restartedMs };
    return { ...times, elapsedMs: elapsedMs + restartedMs + earlierMs, earlierMs: 0 };
  }

  /** The line's text, if it can be had from the last one. So a move costs no more in a long game. */
  #textOf(game: Game, change: Change): string | undefined {
    const { steps } = this.#save;
    if (game.steps === this.#game.steps) return steps;
    const isOneMore = change === 'played' && game.steps.length > this.#game.steps.length;
    return steps && isOneMore ? `${steps},${formatLine(game.steps.slice(-1))}` : undefined;
  }

  #go(game: Game, change: Change): void {
    const { played, revision, undone, win } = this.#save;
    const times = this.#timesAfter(change);
    const save = this.#needs.games.beforeChange(this.#save);
    const at = this.#needs.clock.now();
    const order = Math.max(at, save.playedOrder);
    const isFirstWin = !win && isWon(positionOf(game));
    const isUndone = (!win && change !== 'played') || undone;
    const manner = { helped: save.helped, helps: countHelp(save), undone: isUndone };
    const lines = linesOf(game, this.#textOf(game, change));
    this.#game = game;
    this.#save = {
      ...save,
      ...lines,
      ...times,
      // Going back to an earlier try counts, so that no other copy of the game overrules it.
      played: played + Number(change === 'played' || change === 'switched'),
      revision: revision + 1,
      undone: isUndone,
      win: isFirstWin
        ? { at, order, elapsedMs: times.elapsedMs, moves: moveCount(game), ...manner }
        : win,
    };
    this.displaced = this.marked = null;
    this.#setClock();
    this.#needs.games.store(this.#save, change);
  }
}
