/** The game in progress: opening one, and storing it. No opening loses the game that was there. */

import { CLOCK_SLACK_MS, type Clock } from '$lib/clock';
import type { Deal } from '$lib/engine/dealing';
import { positionOf } from '$lib/engine/game';
import { FIRST_VARIANT, VARIANTS, variantByKey, variantOf } from '$lib/engine/games';
import type { GameId, Variant } from '$lib/engine/games';
import { positionKey, type Position } from '$lib/engine/position';
import { fallBackIf, isNotLoaded } from '$lib/errors';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import { UNDATED, gameOf, isUnderWay, type Save } from '$lib/storage/save';
import type { Store } from '$lib/storage/store';
import type { Change } from '$lib/table/mode';
import type { Table } from '$lib/table/table.svelte';
import type { Messages } from '$lib/ui/messages.svelte';
import type { Dealer, Details } from './dealer';
import { Play } from './play.svelte';

/** A variant; a game, whose number of cells the settings choose; or the variant played last. */
type Wanted = Variant | GameId | undefined;

/** Chooses the game to play, knowing the variant's game in progress. None leaves the table as it is. */
type Choice = (variant: Variant, current: Save | undefined) => Promise<Save | undefined>;

/**
 * - `chosen`: the player has asked for this game, and the one that was there is set aside.
 * - `new`: as `chosen`, but a new game gives up the one that was there, until Undo.
 * - `back`: the player is going back to the game that they have just left.
 * - `same`: the game in progress is only being shown again.
 */
type Manner = 'chosen' | 'new' | 'back' | 'same';

interface Needs {
  readonly table: Table;
  readonly store: Store;
  readonly settings: SettingsStore;
  readonly messages: Messages;
  readonly dealer: Dealer;
  readonly clock: Clock;
}

/** A hash of a few letters, which is enough to tell the positions of one game apart. */
function hashOf(position: Position): string {
  let sum = 0;
  for (const letter of positionKey(position)) sum = (sum * 131 + letter.charCodeAt(0)) % 60_466_169;
  return sum.toString(36);
}

export class Games {
  readonly dealer: Dealer;
  readonly #needs: Needs;
  /** It stays as it is while a review or a puzzle is shown. */
  #play: Play | null = null;
  /** False while the board shows no more than the local copy. */
  #hasOpened = false;
  #hasAskedToPersist = false;
  #recounts = 0;

  constructor(needs: Needs) {
    const { table, store } = needs;
    this.#needs = needs;
    this.dealer = needs.dealer;
    store.gamesChanged.listen(() => this.#follow());
    store.changedElsewhere.listen(() => this.#recount());
    table.viewChanged.listen((before) => {
      this.#shown?.watchView();
      if (table.view === 'hidden') void store.saved.flush();
      else if (before === 'hidden' && this.#hasOpened) void store.refresh();
    });
  }

  /** Whether a game has been put on the table since the app started. */
  get hasGame(): boolean {
    return this.#play !== null;
  }

  /** Whether the game in progress is played against a friend's win. */
  get hasChallenge(): boolean {
    return Boolean(this.#play?.save.challenge);
  }

  /** The variant that the player's settings choose for a game. */
  preferredVariant(id: GameId): Variant {
    const setting = VARIANTS.find((variant) => variant.id === id && variant.isSetting);
    return setting && this.#needs.settings.current.secondCell ? setting : variantOf(id);
  }

  /** A variant's game where it was left, or a new deal. */
  openGame(wanted?: Wanted): Promise<void> {
    const choose: Choice = async (variant, current) => current ?? this.dealer.next(variant);
    return this.open(wanted, choose, 'same');
  }

  /** As `openGame`, for the start. It shows the local copy at once, and then asks the database. */
  async start(wanted?: Wanted): Promise<void> {
    const { table, store, clock } = this.#needs;
    if (table.mode) return this.openGame(wanted);
    store.saved.readLocal();
    const save = store.saved.current(this.#variantFor(wanted).key);
    if (!save) return this.openGame(wanted);
    table.show(this.#newPlay(save), 'opened');
    clock.afterPaint(() => {
      if (!this.#hasOpened) void this.openGame(wanted);
    });
  }

  /** Leaves a review or a puzzle for the game in progress. */
  async returnToGame(): Promise<void> {
    if (!this.#play) return this.openGame();
    if (!this.#shown) this.#needs.table.show(this.#play, 'opened');
  }

  /** Leaves the game for a typed number, or for the next deal. */
  newDeal({ game }: Play, deal?: Deal): Promise<void> {
    const choose: Choice = async (variant, current) => {
      if (deal === undefined) return this.dealer.next(variant, current);
      const save = await this.dealer.gameFor(variant, deal);
      if (save.id === current?.id) this.#needs.messages.report = 'same-deal';
      return save;
    };
    return this.open(game.variant, choose, 'new');
  }

  /** Takes back a new deal: the game that it replaced comes back, without the loss that it was given. */
  undoNewDeal({ id, variant, replaced }: Save): Promise<void> {
    const choose: Choice = async (_, current) => {
      const isUntouched = current?.id === id && current.played === 0;
      const old = replaced && isUntouched ? await this.dealer.recall(replaced.id) : null;
      if (!old || old.loss?.order !== replaced?.order) return old ?? undefined;
      return { ...old, loss: null, lossesUndone: old.lossesUndone + 1 };
    };
    return this.open(variantByKey(variant), choose, 'back');
  }

  /** Takes up the deal's unfinished game, or else deals it. */
  openDeal(variant: Variant, start: Deal | Position, details?: Details): Promise<void> {
    return this.open(variant, () => this.dealer.gameFor(variant, start, details));
  }

  /** As `openDeal`, but the game in progress stays if it stands at that position. */
  openBoard(variant: Variant, position: Position): Promise<void> {
    const isThere = (save: Save): boolean =>
      !save.win && positionKey(positionOf(gameOf(save))) === positionKey(position);
    return this.open(variant, async (_, current) =>
      current && isThere(current) ? current : this.dealer.gameFor(variant, position),
    );
  }

  openDaily(variant: Variant, daily: string): Promise<void> {
    const { dealer } = this;
    return this.open(variant, async () =>
      dealer.gameFor(variant, await dealer.dailyNumber(variant, daily), { daily }),
    );
  }

  /** Brings back a game that was set aside or given up. */
  resume(save: Save, manner: 'chosen' | 'back' = 'chosen'): Promise<void> {
    const choose: Choice = (variant) => this.dealer.resumed(variant, save);
    return this.open(variantByKey(save.variant), choose, manner);
  }

  /** Plays a game's deal from its start. An unfinished game of it is restarted, and keeps its tries. */
  async replay(save: Save): Promise<void> {
    const { variant, positions } = gameOf(save);
    const { deal, daily, par, challenge } = save;
    await (save.win
      ? this.openDeal(variant, positions[0], { deal, daily, par, challenge })
      : this.resume(save));
    if (this.#shown && !this.#shown.win) this.#shown.actions.restart?.();
  }

  /** Puts the chosen game on the table. */
  open(wanted: Wanted, choose: Choice, manner: Manner = 'chosen'): Promise<void> {
    const { table, store } = this.#needs;
    const { saved } = store;
    return table.inTurn(async () => {
      const refreshing = store.refresh();
      if (store.saving) await refreshing;
      const variant = this.#variantFor(wanted);
      const chosen = await choose(variant, saved.current(variant.key));
      if (!chosen) return;

      // The player may have moved while the choice was being made.
      this.#play?.stopClock();
      const current = saved.current(variant.key);
      const isResumed = current?.id === chosen.id;
      // Taking up an earlier game gives nothing up.
      const isNewDeal = manner === 'new' && !chosen.steps;
      const left = current && !isResumed ? this.#leave(current, isNewDeal) : null;
      let { replaced } = chosen;
      if (!isResumed && manner !== 'back')
        replaced = left && isNewDeal ? { id: left.id, order: left.leftOrder ?? 0 } : null;
      const isPlayed = !isResumed || manner !== 'same';
      const save = saved.open(isPlayed ? this.#asPlayed({ ...chosen, replaced }) : chosen);
      this.#hasOpened = true;

      if (save.id === this.#shown?.save.id) {
        this.#follow();
        this.#shown?.watchView();
      } else {
        const play = this.#newPlay(save);
        if (left && !left.win && (left.kept || left.steps)) play.displaced = left;
        table.show(play, isResumed || chosen.steps ? 'opened' : 'dealt');
        // With no word of the game that is left, a second tap finds nothing to take it back by.
        if (manner === 'back') play.displaced = null;
      }
      this.#recount();
    });
  }

  /** The game as the player is about to change it. Another tab may have helped it, or set it aside. */
  beforeChange(save: Save): Save {
    const current = this.#needs.store.saved.latest(save);
    if (!current) return save;
    const { helped, helpedAt, help } = current;
    return this.#asPlayed({ ...save, helped, helpedAt, help });
  }

  /** The game, marked as the one played last. */
  #asPlayed(save: Save): Save {
    const { store, clock } = this.#needs;
    const leftOrder = save.leftOrder ?? 0;
    const playedOrder = Math.max(store.saved.nextTime(), save.playedOrder + 1, leftOrder + 1);
    return { ...save, playedAt: clock.now(), playedOrder, leftOrder };
  }

  /** Records that the player has left a game, and gives it. The ledger says if giving up is a loss. */
  #leave(save: Save, isGivenUp: boolean): Save {
    const { store, clock } = this.#needs;
    if (save.win) return save;
    const order = store.saved.nextTime();
    const loss = isGivenUp && isUnderWay(save) ? { at: clock.now(), order } : null;
    return store.saved.store({ ...save, leftOrder: order, loss: save.loss ?? loss });
  }

  /** Gives up the game in progress, which stays on its table. */
  giveUp(save: Save): void {
    this.store(this.#leave(save, true));
    this.#recount();
  }

  /** Stores a change to a game. `change` is what the player has just done in it, if anything. */
  store(save: Save, change?: Change): void {
    const { table, store } = this.#needs;
    const { saved } = store;
    const game = this.#play?.game;
    saved.store(save);
    // A move or a win makes its game the one played last, unless another tab has set that game aside.
    const isCurrent = saved.current(save.variant)?.id === save.id;
    if (change && isCurrent && (save.win || saved.lastVariant?.key !== save.variant))
      saved.open(save);
    this.#follow();
    // The write may have found this tab stale, and put a newer position on screen.
    if (change && this.#play?.game === game) table.noteChange(change);

    // Firefox asks the player about this, so it waits until there is a game worth keeping.
    if (change !== 'played' || this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    void store.persist();
  }

  /** Records help with a game's deal: once for each position shown. A win already made stays as it is. */
  noteHelp(save: Save, lostFromStart: boolean): void {
    const { table, store, clock } = this.#needs;
    if (!table.mode) return;
    const hash = hashOf(positionOf(table.mode.game));
    const order = store.saved.nextTime();
    // A date that is too early would put the help before a win on another device.
    const at = order - clock.now() < CLOCK_SLACK_MS ? order : UNDATED;
    this.store({
      ...save,
      helped: true,
      helpedAt: Math.min(save.helpedAt ?? at, at),
      help: [...save.help.filter((other) => other !== hash), hash].sort(),
      unwinnable: save.unwinnable || lostFromStart,
    });
  }

  /** The game in progress, unless a review or a puzzle is shown in its place. */
  get #shown(): Play | null {
    return this.#needs.table.mode === this.#play ? this.#play : null;
  }

  #variantFor(wanted: Wanted): Variant {
    if (typeof wanted === 'string') return this.preferredVariant(wanted);
    return wanted ?? this.#needs.store.saved.lastVariant ?? FIRST_VARIANT;
  }

  #newPlay(save: Save): Play {
    const { table, settings, clock } = this.#needs;
    return (this.#play = new Play({ table, settings, clock, games: this }, save));
  }

  /** Hands the game in progress a fresh ledger. The board does not wait for it. */
  #recount(): void {
    const play = this.#play;
    if (!play) return;
    const turn = ++this.#recounts;
    this.#needs.clock.afterPaint(async () => {
      const reading = this.dealer.ledger(play.game.variant, true);
      const ledger = await reading.catch(fallBackIf(isNotLoaded, null));
      if (turn === this.#recounts) play.ledger = ledger;
    });
  }

  /** Keeps the game in progress as it is stored, wherever it was changed. */
  #follow(): void {
    const { table, store } = this.#needs;
    const [play, isShown] = [this.#play, this.#shown !== null];
    const save = play && store.saved.current(play.save.variant);
    if (!play || !save) return;
    const change = this.#hasOpened ? 'caught-up' : 'opened';
    if (save.id !== play.save.id) {
      const other = this.#newPlay(save);
      if (isShown) table.show(other, change);
      this.#recount();
    } else if (play.follow(save) && isShown) {
      table.noteChange(change);
    }
  }
}
