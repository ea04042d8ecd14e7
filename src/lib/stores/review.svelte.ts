import type { Findings } from '../coach/findings';
import type { Hint } from '../coach/hint';
import { positionOf, startGame, type Game } from '../engine/game';
import type { Variant } from '../engine/games';
import { isWon, positionKey, type Position } from '../engine/position';
import { earlierTries, onWinningLine } from '../engine/tries';
import { gameOf, type Save, type Win } from '../storage/save';
import { FIRST_EFFORT_MS, LONGER } from './analyst.svelte';
import type { App } from './app.svelte';
import { stepActions, type Actions, type Change, type Mode } from './mode';
import { fresh, returnToGame } from './openings';

/** Whether one game starts where the other starts or has been, so that to know one helps with both. */
function isSameDeal(a: Game, b: Game): boolean {
  const passes = (game: Game, { positions: [start] }: Game): boolean =>
    [game, ...earlierTries(game)].some((line) =>
      line.positions.map(positionKey).includes(positionKey(start)),
    );
  return passes(a, b) || passes(b, a);
}

/** A game that is being looked through. It has a cursor of its own, so looking changes nothing. */
export class Review implements Mode {
  readonly kind = 'review';
  readonly atStake = false;
  readonly deal: number | null;
  readonly daily: string | null;
  readonly win: Win | null;
  readonly clock: Mode['clock'];

  readonly #app: App;
  readonly #save: Save;
  /** Whether the game is on record, and not a board that is only being asked about. */
  readonly #isStored: boolean;
  #told: boolean;
  #game: Game;
  #findings: Findings | null = $state.raw(null);
  #isThinking: boolean = $state(false);
  #effortMs = FIRST_EFFORT_MS;

  constructor(app: App, save: Save, told: boolean, isStored: boolean = true) {
    const game = gameOf(save);
    this.#app = app;
    this.#save = save;
    this.#told = told;
    this.#isStored = isStored;
    this.#game = $state.raw(save.win ? onWinningLine(game, save.win.moves) : game);
    this.deal = save.deal;
    this.daily = save.daily;
    this.win = save.win;
    this.clock = isStored ? { running: false, elapsedMs: (save.win ?? save).elapsedMs } : null;
  }

  get game(): Game {
    return this.#game;
  }

  get findings(): Findings | null {
    return this.#findings;
  }

  /** Whether the analysis waits for the player to start it. */
  get isWaiting(): boolean {
    return !this.#findings && !this.#isThinking;
  }

  /** Which game an analysis would newly mark as helped: the one in progress, or else this one. */
  get wouldHelp(): 'current' | 'own' | null {
    const [save] = this.#helps().filter(({ helped }) => !helped);
    if (!save) return null;
    return save === this.#app.saved.current(save.variant) ? 'current' : 'own';
  }

  /** The better move, while the board shows the position that it belongs to. */
  get marked(): Hint | null {
    const findings = this.#findings;
    return findings?.bounds.lastWinnable === this.#game.cursor ? findings.better : null;
  }

  get advice(): Mode['advice'] {
    return this.#findings ? 'free' : null;
  }

  get actions(): Actions {
    return {
      ...stepActions(this.#game, (game, change) => this.#go(game, change)),
      leave: () => returnToGame(this.#app),
    };
  }

  begin(): void {
    if (this.#told || !this.wouldHelp) this.analyse();
  }

  noteHelp(lostFromStart: boolean): void {
    for (const save of this.#helps()) {
      this.#app.noteHelp(save, lostFromStart && save.board === this.#save.board);
    }
  }

  /** Whoever calls this has told the player what it `wouldHelp`. */
  analyse(timeMs: number = FIRST_EFFORT_MS): void {
    this.#app.analyst.start({
      timeMs,
      asked: true,
      onDropped: () => (this.#isThinking = false),
      run: async ({ reasoning, oracle, effort }) => {
        const findings = await reasoning.examine(this.#game, oracle, effort);
        effort.signal.throwIfAborted();
        const { lastWinnable, firstLost } = findings.bounds;
        if (lastWinnable >= 0 || firstLost <= this.#game.steps.length)
          this.noteHelp(firstLost === 0);
        this.#findings = findings;
        this.#isThinking = false;
        if (findings.better) this.actions.seek?.(lastWinnable);
        else if (isWon(positionOf(this.#game))) this.actions.seek?.(0);
      },
    });
    this.#told = this.#isThinking = true;
    this.#effortMs = timeMs;
    this.#findings = null;
  }

  analyseLonger(): void {
    this.analyse(this.#effortMs * LONGER);
  }

  /** Starts a game of its own from the position on the board. It sets no record, as it had help. */
  playFromHere(): Promise<void> {
    const { variant, steps, positions, cursor } = this.#game;
    const game = { variant, steps: steps.slice(0, cursor), positions, cursor, tries: '' };
    return this.#app.open(variant, () =>
      fresh(this.#app, game, { deal: this.deal, daily: this.daily, helped: true }),
    );
  }

  /** The games not yet won that an analysis helps with: the one in progress, and this one. */
  #helps(): Save[] {
    const current = this.#app.saved.current(this.#save.variant);
    const isOwn = current?.id === this.#save.id;
    const related = current && (isOwn || isSameDeal(gameOf(current), this.#game)) ? [current] : [];
    return [...related, ...(this.#isStored && !isOwn ? [this.#save] : [])].filter(
      ({ win }) => !win,
    );
  }

  #go(game: Game, change: Change): void {
    this.#game = game;
    this.#app.changed(change);
    if (change !== 'switched') return;
    this.#findings = null;
    this.begin();
  }
}

/** Asks whether a board can be won. The player has been told that this may count as help. */
export function reviewBoard(app: App, variant: Variant, position: Position): Promise<void> {
  const save = fresh(app, startGame(variant, position));
  return app.visit(async () => new Review(app, save, true, false));
}
