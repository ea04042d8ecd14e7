/**
 * Says what each stored game counts as. It is the only place that does: the statistics, History, the
 * calendar, the win panel and the messages all ask it. docs/playing.md has the rules in a player's words.
 */

import { gradeOf, type Book } from '$lib/book/book';
import type { Deal } from '$lib/engine/dealing';
import type { History } from '$lib/storage/history';
import { hashOf, type Entry } from '$lib/storage/log';
import { hiddenBy } from '$lib/storage/resets';
import type { Save } from '$lib/storage/save';

/** `won` is without help. A game that is `playing` or `open` counts as nothing. */
export type Outcome = 'won' | 'helped' | 'lost' | 'playing' | 'open';

export interface Counted {
  readonly entry: Entry;
  readonly outcome: Outcome;
  /** Whether it is known to have been won with no help, and no move taken back. */
  readonly isClean: boolean;
  /** A pasted position may be one move from its end, so only a numbered deal can set a record. */
  readonly setsRecords: boolean;
  /** Whether it is the first win of its deal that sets records. */
  readonly lengthensStreak: boolean;
  /** Whether its deal is proved impossible. */
  readonly isUnwinnable: boolean;
}

/** What the games of one starting position add up to. A reset hides results, but not what is known. */
interface DealRecord {
  number: Deal | null;
  isUnwinnable: boolean;
  /** When the player first had help with it, if ever. */
  helpedAt: number | null;
  isWon: boolean;
  /** The game to take up: the last one played, of those not won. One with moves comes first. */
  unfinished: Entry | null;
  /** The first game that was given up. */
  loss: Entry | null;
  /** The first win that sets records. */
  ownWin: Entry | null;
  /** Whether it is being played at the moment. */
  isInProgress: boolean;
}

interface EntryWithDeal {
  readonly entry: Entry;
  readonly deal: DealRecord;
}

type Start = Pick<Save, 'board' | 'deal'>;

export interface Ledger {
  /** The games that no reset hides, oldest first. */
  readonly games: readonly Counted[];
  /** The one of them that is on the table, unless it is won. */
  readonly playing: Counted | undefined;
  readonly dealOf: (start: Start) => Readonly<DealRecord> | undefined;
  /** Whether the deal would count as lost, if its game were given up. */
  readonly canBeLost: (start: Start) => boolean;
  readonly countsAsLost: (start: Start) => boolean;
}

function newDeal(): DealRecord {
  return {
    number: null,
    isUnwinnable: false,
    helpedAt: null,
    isWon: false,
    unfinished: null,
    loss: null,
    ownWin: null,
    isInProgress: false,
  };
}

/** Games of equal order go by their ids, so that every device counts them alike. */
function byOrder({ entry: a }: EntryWithDeal, { entry: b }: EntryWithDeal): number {
  return a.order - b.order || (a.id < b.id ? -1 : 1);
}

function hasMoves({ moved, moves }: Entry): boolean {
  return moved || moves > 0;
}

function isLaterGame(a: Entry, b: Entry | null): boolean {
  return !b || (+hasMoves(a) - +hasMoves(b) || a.playedOrder - b.playedOrder) > 0;
}

function noteKnowledge(deal: DealRecord, entry: Entry): void {
  deal.number ??= entry.deal;
  deal.isUnwinnable ||= entry.unwinnable;
  if (entry.helpedAt !== null) deal.helpedAt = Math.min(entry.helpedAt, deal.helpedAt ?? Infinity);
}

/** Help on another device counts too, if it came before the win. */
function wasHelped(win: Entry, { helpedAt }: DealRecord): boolean {
  return win.helped || (helpedAt !== null && helpedAt < win.at);
}

function noteResult(deal: DealRecord, entry: Entry): void {
  if (entry.won) {
    deal.isWon = true;
    if (entry.deal !== null && !wasHelped(entry, deal)) deal.ownWin ??= entry;
    return;
  }
  if (entry.givenUp) deal.loss ??= entry;
  if (isLaterGame(entry, deal.unfinished)) deal.unfinished = entry;
}

/** Without the book, only the solver's findings say that a deal cannot be won. */
export function ledgerOf({ entries, resets, current }: History, book: Book | null): Ledger {
  const deals = new Map<number, DealRecord>();
  let lastPlayed = 0;
  const isHidden = hiddenBy(resets);
  const shown: EntryWithDeal[] = [];
  for (const entry of entries) {
    let deal = deals.get(entry.start);
    if (!deal) deals.set(entry.start, (deal = newDeal()));
    noteKnowledge(deal, entry);
    if (entry.moved) lastPlayed = Math.max(lastPlayed, entry.playedOrder);
    if (!isHidden(entry)) shown.push({ entry, deal });
  }

  for (const { entry, deal } of shown.sort(byOrder)) {
    noteResult(deal, entry);
    // This goes by the saves where they tell, and not by the table, so that joined devices agree.
    const isResumed = entry.resumed && entry.playedOrder >= lastPlayed;
    if (!entry.won) deal.isInProgress ||= isResumed ?? entry.id === current;
  }

  const isUnwinnable = (number: Deal | null, deal?: DealRecord): boolean =>
    deal?.isUnwinnable ||
    (book !== null && number !== null && gradeOf(book, number) === 'unwinnable');
  const canBeLost = (number: Deal | null, deal?: DealRecord): boolean =>
    number !== null && !deal?.isWon && !isUnwinnable(number, deal);
  const isLost = (deal: DealRecord): boolean =>
    deal.loss !== null && !deal.isInProgress && canBeLost(deal.number, deal);

  function outcomeOf(entry: Entry, deal: DealRecord): Outcome {
    if (entry.won) return wasHelped(entry, deal) ? 'helped' : 'won';
    if (entry === deal.loss && isLost(deal)) return 'lost';
    return entry.id === current ? 'playing' : 'open';
  }

  const games = shown.map(({ entry, deal }): Counted => {
    const outcome = outcomeOf(entry, deal);
    return {
      entry,
      outcome,
      isClean: outcome === 'won' && entry.undone === false,
      setsRecords: outcome === 'won' && entry.deal !== null,
      lengthensStreak: entry === deal.ownWin,
      isUnwinnable: !entry.won && isUnwinnable(deal.number, deal),
    };
  });

  const dealOf = ({ board }: Start): DealRecord | undefined => deals.get(hashOf(board));
  return {
    games,
    playing: games.findLast(({ entry }) => entry.id === current && !entry.won),
    dealOf,
    canBeLost: (start) => canBeLost(start.deal, dealOf(start)),
    countsAsLost: (start) => isLost(dealOf(start) ?? newDeal()),
  };
}

/**
 * The games that History lists: every one with a move. Of the deals that were left with none, it
 * lists those that were chosen or studied, and the last that was skipped.
 */
export function listedIn({ games }: Ledger): Counted[] {
  // A game that was never opened only records the help that a review gave with its deal.
  const left = games.filter(
    ({ entry, outcome }) => !hasMoves(entry) && outcome === 'open' && entry.playedOrder > 0,
  );
  const skipped = left.findLast(({ entry }) => !entry.kept);
  const wanted = left.filter((game) => game.entry.kept || game === skipped);
  const byStart = new Map(wanted.map((game) => [game.entry.start, game]));
  for (const { entry, outcome } of games)
    if (outcome === 'playing' || (hasMoves(entry) && !entry.won)) byStart.delete(entry.start);
  return games.filter((game) => hasMoves(game.entry) || byStart.get(game.entry.start) === game);
}
