import type { PlannedHint } from '$lib/coach/plan';
import type { Moment, Report } from '$lib/coach/report';
import { verdictAt } from '$lib/coach/turning-point';
import { readStep, type Action } from '$lib/engine/action';
import type { Deal } from '$lib/engine/deals';
import { positionOf, seek, switchLine, type Game, type Step } from '$lib/engine/game';
import { isWon, type Position } from '$lib/engine/position';
import type { Services } from '$lib/features/services';
import type { Transcript } from '$lib/formats/transcript';
import type { Verdict } from '$lib/solver/types';
import type { Save, Win } from '$lib/storage/save';
import { FIRST_EFFORT_MS, LONGER, type Tools } from '$lib/table/solver-tasks.svelte';
import { moveAction, stepActions, type Actions, type Change, type Mode } from '$lib/table/mode';
import { alongLine, branch } from '$lib/table/variation';
import type { ReviewHelp } from './help';
import { Outlook } from './outlook.svelte';
import { Playback } from './playback.svelte';
import { SUMMARY, cursorOf, isOn, nextPage, pageAt, type Page } from './pages';

export type ReviewNeeds = Pick<
  Services,
  'table' | 'tasks' | 'par' | 'settings' | 'clock' | 'keepMistakes'
>;

/** A line that leaves the game under review, and that the player can come back from. */
export interface Variation {
  /**
   * - `own`: the player's own moves.
   * - `try`: their search for a better move than a losing one.
   * - `best`: the most that was left after a losing move.
   * - `shorter`: the way round a detour.
   */
  readonly kind: 'own' | 'try' | 'best' | 'shorter';
  readonly game: Game;
  /** How many steps it shares with the line that it leaves. */
  readonly fork: number;
}

interface Subject extends Transcript {
  /** Null for a game that has come by a link, or been pasted. */
  readonly save: Save | null;
  readonly help: ReviewHelp;
  /** Whether the analysis waits for the player, who must first hear that it counts as help. */
  readonly waits: boolean;
  /** For a friend's win, the player's own game against it. */
  readonly challenged?: Save;
}

/** A game that is being looked through. Nothing that is done on its board is stored. */
export class Review implements Mode {
  readonly kind = 'review';
  readonly namesPiles = true;
  readonly deal: Deal | null;
  readonly daily: string | null;
  readonly win: Win | null;
  /** The time that the game took, if it is one of the player's own. */
  readonly clock: { readonly running: false; readonly elapsedMs: number } | null;
  /** For a friend's win: it plays by itself until it is analysed. */
  readonly playback: Playback | null;
  /** Whether that win helps with another game of its deal, of which the player has had no warning. */
  readonly helpsOther: boolean;
  /** Whether it helps with a deal on the table that has had no move, and so without asking. */
  readonly helpsUnasked: boolean;
  /** The game as the player left it. */
  readonly played: Game;
  variation: Variation | null = $state.raw(null);
  /** Null at a position that the story passes over. It is kept through a variation. */
  page: Page | null = $state.raw(SUMMARY);
  /** What has been found so far. */
  report: Report | null = $state.raw(null);
  /** Whether the analysis waits for the player to start it. */
  isWaiting: boolean;
  /** Whether it has someone else's win, which the player has yet to choose to see. */
  hidesMoves: boolean;

  readonly #needs: ReviewNeeds;
  readonly #save: Save | null;
  readonly #help: ReviewHelp;
  readonly #opening: Game;
  /** The line that is being looked through: the game's own, or an earlier try. */
  #line: Game;
  #aim: PlannedHint | null = $state.raw(null);
  #outlook: Outlook | null = $state.raw(null);
  #effortMs = FIRST_EFFORT_MS;
  #helpedAt: Position | undefined;

  constructor(needs: ReviewNeeds, { game, deal, save, at, help, waits, challenged }: Subject) {
    this.#needs = needs;
    this.#save = save;
    this.#help = help;
    this.hidesMoves = $state(waits && !challenged && help.win === 'other');
    // A won game's last position has nothing to look at.
    this.#opening = seek(game, at ?? (isWon(positionOf(game)) ? 0 : game.cursor));
    this.#line = $state.raw(this.#opening);
    this.isWaiting = $state(waits);
    this.played = game;
    this.deal = deal;
    this.daily = save?.daily ?? null;
    this.win = save?.win ?? null;
    this.clock = save && { running: false, elapsedMs: (save.win ?? save).elapsedMs };

    // Each move of a friend's that is seen helps as a hint would.
    const onShown = (): void => this.#noteFinding(false);
    this.playback = challenged ? new Playback({ ...needs, mode: this, onShown }) : null;
    const playing = help.win === 'own' ? null : help.unhelpedCurrent;
    this.helpsOther = playing !== null && playing.id !== challenged?.id;
    this.helpsUnasked = playing !== null && !waits;
  }

  get game(): Game {
    return this.variation?.game ?? this.#line;
  }

  /** The page that `turn` goes to. */
  get next(): Page {
    return nextPage(this.moments, this.page, this.#line.cursor);
  }

  /** For a game that can still be won, the plan from where the player left it, if that is shown. */
  get aim(): PlannedHint | null {
    return positionOf(this.game) === positionOf(this.played) ? this.#aim : null;
  }

  get moments(): readonly Moment[] {
    return this.report?.moments ?? [];
  }

  /** What is proved of each position of the line on the board, if that is the game's own. */
  get bounds(): Report['bounds'] | undefined {
    return this.game.steps === this.played.steps ? this.report?.bounds : undefined;
  }

  /** Of the position on the board. Null while the solver is still at it. */
  get verdict(): Verdict | null {
    const known = this.bounds && verdictAt(this.bounds, this.game.cursor);
    return known && known !== 'unknown' ? known : (this.#outlook?.verdict ?? null);
  }

  /** The verdict after a move, shown as a card is picked up. It is hidden while the player tries again. */
  get outlook(): Outlook['after'] | undefined {
    const { variation } = this;
    const isAnswer = variation?.kind === 'try' && variation.game.cursor === variation.fork;
    const after = isAnswer ? undefined : this.#outlook?.after;
    if (!after || this.#help.win !== 'own') return after;
    // The board asks as it draws a card that is picked up, so the help is stored after the drawing.
    return (hand, to) => {
      const verdict = after(hand, to);
      if (verdict && verdict !== 'unknown')
        this.#needs.clock.afterPaint(() => this.noteHelp(false));
      return verdict;
    };
  }

  get marked(): Action | null {
    const { page, game } = this;
    if (page?.kind === 'better' && !this.variation) return page.moment.better[0];
    const kind = this.variation?.kind;
    const isShown = kind === 'best' || kind === 'shorter' || this.isWatching;
    const step = isShown && game.steps[game.cursor];
    return step ? readStep(positionOf(game), step) : null;
  }

  /** Whether a friend's win is being shown, with no analysis. */
  get isWatching(): boolean {
    return this.playback !== null && this.isWaiting && !this.variation;
  }

  /** Which game an analysis would newly mark as helped: the one in progress, or else this one. */
  get wouldHelp(): 'current' | 'own' | null {
    if (this.#help.unhelpedCurrent) return 'current';
    return this.#help.isFirstForKeeper ? 'own' : null;
  }

  get advice(): Mode['advice'] {
    return this.isWaiting ? null : 'free';
  }

  get actions(): Actions {
    const { autoplay } = this.#needs.settings.current;
    const played = (game: Game): void => this.#play(game.steps[game.cursor - 1]);
    return {
      ...stepActions(this.game, (game, change) => this.#go(game, change)),
      // Cut short, as a new step would otherwise make a try of the rest of the line.
      move: moveAction(branch(this.game, []), played, autoplay ? 'safe' : 'off'),
    };
  }

  begin(): void {
    this.playback?.begin();
    if (!this.isWaiting) this.analyse();
  }

  end(): void {
    this.playback?.end();
    this.#needs.tasks.set('story');
    this.#needs.tasks.set('outlook');
  }

  noteHelp(lostFromStart: boolean): void {
    const position = positionOf(this.game);
    if (position === this.#helpedAt && !lostFromStart) return;
    this.#helpedAt = position;
    this.hidesMoves = false;
    this.#help.note(lostFromStart);
  }

  /** Whoever calls this has told the player what it `wouldHelp`. */
  analyse(timeMs: number = FIRST_EFFORT_MS): void {
    const { played } = this;
    this.playback?.pause();
    this.isWaiting = false;
    if (this.#help.win === 'other') this.noteHelp(false);
    this.#effortMs = timeMs;
    this.report = null;
    this.#needs.tasks.set('story', {
      timeMs,
      run: (tools) => this.#tell(tools),
      onFailed: () => (this.isWaiting = true),
    });
    if (isWon(positionOf(played))) this.#needs.par.find(played);
    this.#look();
  }

  analyseLonger(): void {
    this.analyse(this.#effortMs * LONGER);
  }

  /** Shows a page of the story, by default the next. */
  turn(page: Page = this.next): void {
    if (page.kind === 'summary') {
      this.#line = this.#opening;
    } else {
      const { moment } = page;
      const line = isOn(this.played, moment) ? this.played : switchLine(this.played, moment.line);
      this.#line = seek(line, cursorOf(page));
    }
    this.page = page;
    this.#show(null, 'turned');
  }

  /**
   * Leaves the game at that cursor, with any `way` under Redo and its next move marked. A `try` hides
   * which moves keep the win, until one is made.
   */
  setOut(kind: Variation['kind'], cursor: number, way: readonly Step[] = []): void {
    const game = branch(seek(this.#line, cursor), way);
    this.#show({ kind, game, fork: game.cursor }, 'turned');
  }

  /** Ends a variation where it began. */
  comeBack(): void {
    this.#show(null, 'turned');
  }

  async #tell({ reasoning, signal, proverFor }: Tools): Promise<void> {
    const { played } = this;
    const prover = proverFor(played.variant);
    await reasoning.review(prover, played, (report) => {
      signal.throwIfAborted();
      const { lastWinnable, firstLost } = report.bounds;
      if (lastWinnable >= 0 || firstLost <= played.steps.length) this.#noteFinding(firstLost === 0);
      this.report = report;
    });
    const [save, losing] = [this.#save, this.moments.filter(({ kind }) => kind === 'losing')];
    if (save && losing.length > 0) this.#needs.keepMistakes(save, losing);
    if (this.report?.outcome !== 'winnable') return;
    const autoplay = this.#needs.settings.current.autoplay ? 'safe' : 'off';
    const hint = await prover.hint(positionOf(played), autoplay);
    if (typeof hint !== 'string') this.#aim = hint;
  }

  /** That the player's own win can be won tells them nothing. */
  #noteFinding(lostFromStart: boolean): void {
    if (this.#help.win !== 'own') this.noteHelp(lostFromStart);
  }

  /** Whether a move that the reviewed game does not have is shown, or judged. */
  #showsOtherMove(): boolean {
    const { page, variation } = this;
    if (variation) return variation.kind !== 'try' || variation.game.cursor > variation.fork;
    return page?.kind === 'better' || (page?.kind === 'moment' && page.moment.kind === 'detour');
  }

  #play(step: Step): void {
    const { variation } = this;
    const along = alongLine(this.game, step);
    if (along) return this.#go(along, 'played');
    const game = seek(branch(this.game, [step]), Infinity);
    const fork = variation?.fork ?? this.#line.cursor;
    const kind = variation?.kind === 'try' && game.cursor === fork + 1 ? 'try' : 'own';
    this.#show({ kind, game, fork }, 'played');
  }

  #go(game: Game, change: Change): void {
    const { variation } = this;
    // When the player undoes the last move of a variation, return to the review.
    if (variation && game.cursor >= variation.fork + Number(variation.kind === 'own'))
      return this.#show({ ...variation, game }, change);
    const line = variation ? seek(this.#line, game.cursor) : game;
    if (!variation || line.cursor !== this.#line.cursor)
      this.page = pageAt(this.moments, line, line.cursor);
    this.#line = line;
    this.#show(null, change);
  }

  #show(variation: Variation | null, change: Change): void {
    this.variation = variation;
    if (!this.isWaiting) this.#look();
    const isHelp = this.isWaiting
      ? this.hidesMoves
      : this.#help.win === 'own' && this.#showsOtherMove();
    if (isHelp) this.noteHelp(false);
    this.#needs.table.noteChange(change);
  }

  #look(): void {
    const { game } = this;
    const outlook = (this.#outlook = new Outlook());
    this.#needs.tasks.set('outlook', {
      timeMs: this.#effortMs,
      run: (tools) => outlook.find(tools, game, () => this.#noteFinding(false)),
    });
  }
}
