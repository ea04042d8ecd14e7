/** Which games a review helps with, and recording that it has. */

import type { Game } from '$lib/engine/game';
import { isWon, positionKey } from '$lib/engine/position';
import { earlierTries, onWinningLine } from '$lib/engine/tries';
import type { Games } from '$lib/features/play/games';
import type { Services } from '$lib/features/services';
import type { Transcript } from '$lib/formats/transcript';
import { formatBoard } from '$lib/formats/board-format';
import { hashOf } from '$lib/storage/log';
import { gameOf, hasSameStart, type Save } from '$lib/storage/save';

/** Whether one game starts where the other starts or has been, so that to know one helps with both. */
function isSameDeal(a: Game, b: Game): boolean {
  const passes = (game: Game, { positions: [start] }: Game): boolean =>
    [game, ...earlierTries(game)].some((line) =>
      line.positions.map(positionKey).includes(positionKey(start)),
    );
  return passes(a, b) || passes(b, a);
}

/** Whether these are the moves of a win that the player has made, as in a link that they shared. */
async function isWinOnRecord({ dealer }: Games, game: Game): Promise<boolean> {
  const [start, moves] = [hashOf(formatBoard(game.positions[0])), game.steps.flat()];
  for (const { entry } of (await dealer.ledger(game.variant)).games) {
    if (!entry.won || entry.start !== start || entry.moves !== moves.length) continue;
    const save = await dealer.recall(entry.id);
    if (save && `${onWinningLine(gameOf(save), entry.moves).steps}` === `${moves}`) return true;
  }
  return false;
}

type Needs = Pick<Services, 'games' | 'store'>;

/** The help that one review gives. */
export class ReviewHelp {
  constructor(
    private readonly needs: Needs,
    private readonly game: Game,
    /** The game that keeps the help for the deal. It may be one that has yet to be opened. */
    private readonly keeper: Save,
    /** Whose win is reviewed, if it is a win. */
    readonly win: 'own' | 'other' | null,
  ) {}

  static async ofTranscript(needs: Needs, { game, deal }: Transcript): Promise<ReviewHelp> {
    const { variant, positions, steps } = game;
    const keeper = await needs.games.dealer.gameFor(variant, positions[0], { deal, kept: false });
    if (!isWon(positions[steps.length])) return new ReviewHelp(needs, game, keeper, null);
    const isOwn = await isWinOnRecord(needs.games, game);
    return new ReviewHelp(needs, game, keeper, isOwn ? 'own' : 'other');
  }

  /** The game in progress, if it is of this deal, and not yet won or helped. */
  get unhelpedCurrent(): Save | null {
    const current = this.current;
    return current && !current.win && !current.helped ? current : null;
  }

  /** Whether a game that has been set aside would get its first help. */
  get isFirstForKeeper(): boolean {
    return !this.keeper.win && !this.keeper.helped && this.keeper.steps !== '';
  }

  note(lostFromStart: boolean): void {
    const { current, keeper } = this;
    const { games } = this.needs;
    if (current) games.noteHelp(current, lostFromStart && hasSameStart(current, keeper));
    if (current?.id !== keeper.id) games.noteHelp(keeper, lostFromStart);
  }

  private get current(): Save | null {
    const current = this.needs.store.saved.current(this.game.variant.key);
    return current && isSameDeal(gameOf(current), this.game) ? current : null;
  }
}
