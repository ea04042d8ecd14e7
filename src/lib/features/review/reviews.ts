/** The ways into a review, and the way out of one into a game. */

import { movesOf, seek, switchLine } from '$lib/engine/game';
import type { Move } from '$lib/engine/places';
import { onWinningLine } from '$lib/engine/tries';
import { Play } from '$lib/features/play/play.svelte';
import type { Services } from '$lib/features/services';
import { gameFrom, type Transcript } from '$lib/formats/transcript';
import { gameOf, isUnderWay, linesOf, withHelp, type Save } from '$lib/storage/save';
import { branch } from '$lib/table/variation';
import { ReviewHelp } from './help';
import { Review, type ReviewNeeds } from './review.svelte';

type Needs = ReviewNeeds & Pick<Services, 'coach' | 'games' | 'store'>;

/** A review asks first, if it would be the first help with a game that the player is in. */
export class Reviews {
  constructor(private readonly needs: Needs) {}

  /** Reviews one of the player's own games. */
  ofSave(save: Save): Promise<void> {
    return this.needs.table.visit(async () => {
      const stored = gameOf(save);
      const game = save.win ? seek(onWinningLine(stored, save.win.moves), Infinity) : stored;
      const help = new ReviewHelp(this.needs, game, save, save.win && 'own');
      const waits = help.unhelpedCurrent !== null || help.isFirstForKeeper;
      return new Review(this.needs, { game, deal: save.deal, save, help, waits });
    });
  }

  /** Reviews a game that has come by a link, or been pasted. */
  ofTranscript(transcript: Transcript): Promise<void> {
    const { table, store } = this.needs;
    return table.visit(async () => {
      // A link may be the first thing that this tab opens.
      await store.refresh();
      const help = await ReviewHelp.ofTranscript(this.needs, transcript);
      const playing = help.unhelpedCurrent;
      const waits = playing !== null && isUnderWay(playing);
      return new Review(this.needs, { ...transcript, save: null, help, waits });
    });
  }

  /** Plays through the friend's win that a game is played against. That gives the game up. */
  ofChallenge(own: Save): Promise<void> {
    const { table, games } = this.needs;
    return table.visit(async () => {
      const { mode } = table;
      if (mode instanceof Play && mode.save.id === own.id) games.giveUp(mode.timedSave);
      const { variant, positions } = gameOf(own);
      const moves = (own.challenge?.moves.split(',') ?? []) as Move[];
      const transcript = { game: gameFrom(variant, positions[0], moves), deal: own.deal, at: 0 };
      const help = await ReviewHelp.ofTranscript(this.needs, transcript);
      const subject = { ...transcript, save: null, help, waits: true, challenged: own };
      return new Review(this.needs, subject);
    });
  }

  /**
   * Plays on from the review's position, with help, in the deal's unfinished game or else a new one.
   * The move that the review had marked stays marked.
   */
  async playOn({ game, deal, daily, marked, verdict }: Review): Promise<void> {
    const { table, games, coach } = this.needs;
    await games.open(game.variant, async (variant) => {
      const save = await games.dealer.gameFor(variant, game.positions[0], { deal, daily });
      const own = gameOf(save);
      const isThere = `${movesOf(own)}` === `${movesOf(game)}`;
      const lines = isThere
        ? {}
        : { ...linesOf(switchLine(own, branch(game, []))), beforeRestart: null };
      // The counts rise, so that no other copy of the game overrules where it now stands.
      const played = save.played + Number(save.played > 0);
      return { ...withHelp(save), ...lines, played, revision: save.revision + 1 };
    });
    if (table.mode instanceof Play) table.mode.marked = marked;
    // The player must hear if there is no win left to play for.
    if (verdict !== 'winnable') coach.ask('verdict');
  }
}
