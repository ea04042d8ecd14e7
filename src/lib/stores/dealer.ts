/** The ways in which a game comes to the table. None of them loses the game that was there. */

import { LAST_DEAL, dealPosition } from '$lib/engine/deals';
import { positionOf, startGame } from '$lib/engine/game';
import { VARIANTS, variantOf, type GameId, type Variant } from '$lib/engine/games';
import { isWon, positionKey, type Position } from '$lib/engine/position';
import { randomId, type Sitting } from '$lib/storage/save';
import { messages } from './messages.svelte';
import { settings } from './settings.svelte';
import { table } from './table.svelte';

type Choice = (variant: Variant, current: Sitting | null) => Sitting | Promise<Sitting>;

let queue: Promise<void> = Promise.resolve();

/** One opening at a time, so that each sees what the one before it has put on the table. */
function open(wanted: Variant | undefined, choose: Choice): Promise<void> {
  messages.clear();
  const opening = queue.then(async () => {
    const { variant, sitting: found } = await table.inProgress(wanted);
    const chosen = await choose(variant, found);
    // The player may have moved while the choice was being made.
    const current = table.sitting?.id === found?.id ? table.sitting : found;
    table.open(chosen === found ? current! : chosen, current);
  });
  queue = opening.catch(() => {
    messages.fault = 'That game could not be opened. Reload the app and try again.';
  });
  return queue;
}

function fresh(variant: Variant, start: Position, deal: number | null): Sitting {
  return {
    id: randomId(),
    game: startGame(variant, start),
    deal,
    daily: null,
    elapsedMs: 0,
    playedAt: Date.now(),
    helped: false,
    unwinnable: false,
    win: null,
    beforeRestart: null,
  };
}

function dealt(variant: Variant, deal: number): Sitting {
  return fresh(variant, dealPosition(variant, deal), deal);
}

function isInProgress(sitting: Sitting | null): sitting is Sitting {
  return sitting !== null && !isWon(positionOf(sitting.game));
}

async function nextDeal(variant: Variant, current: Sitting | null): Promise<Sitting> {
  const anyNumber = 1 + Math.floor(Math.random() * LAST_DEAL);
  if (settings.current.anyDeal) return dealt(variant, anyNumber);
  try {
    const { winnableDeal } = await import('./deal-choice');
    return dealt(variant, await winnableDeal(variant, current?.deal ?? null));
  } catch {
    messages.fault = 'The deal book did not load, so this deal is not proved winnable.';
    return dealt(variant, anyNumber);
  }
}

/** The variant that the player's settings choose for a game. */
export function preferredVariant(id: GameId): Variant {
  const setting = VARIANTS.find((variant) => variant.id === id && variant.isSetting);
  return setting && settings.current.secondCell ? setting : variantOf(id);
}

/** A variant's game where it was left, or a new deal. By default, the variant played last. */
export function openGame(wanted?: Variant): Promise<void> {
  return open(wanted, (variant, current) => current ?? nextDeal(variant, null));
}

export function openNewDeal(variant: Variant): Promise<void> {
  return open(variant, nextDeal);
}

/** That deal: resumed if it is the one in progress, and otherwise dealt. */
export function openDeal(variant: Variant, deal: number): Promise<void> {
  return open(variant, (_, current) =>
    isInProgress(current) && current.deal === deal ? current : dealt(variant, deal),
  );
}

/** That position: the game in progress if it started there or stands there, or else a new one. */
export function openBoard(variant: Variant, position: Position): Promise<void> {
  const isThere = ({ game }: Sitting): boolean =>
    [game.positions[0], positionOf(game)].map(positionKey).includes(positionKey(position));
  return open(variant, (_, current) =>
    isInProgress(current) && isThere(current) ? current : fresh(variant, position, null),
  );
}

/** The daily deal of a date: where it was left, if it was begun and not won. */
export function openDaily(variant: Variant, date: string): Promise<void> {
  return open(variant, async (_, current) => {
    if (isInProgress(current) && current.daily === date) return current;
    const { daily } = await import('./deal-choice');
    const { deal, setAside } = await daily(variant, date);
    if (isInProgress(current) && current.deal === deal) return { ...current, daily: date };
    return setAside ?? { ...dealt(variant, deal), daily: date };
  });
}

/** Brings back a game that was set aside. */
export function resume(sitting: Sitting): Promise<void> {
  return open(sitting.game.variant, (_, current) =>
    current?.id === sitting.id ? current : sitting,
  );
}

/** The same start again, as a new game. */
export function replay({ game, deal, daily }: Sitting): Promise<void> {
  return open(game.variant, (variant) => ({ ...fresh(variant, game.positions[0], deal), daily }));
}

/** Back to the start. A game that has been won is over, so it starts again as a new one. */
export function restart(): void {
  if (table.sitting?.win) void replay(table.sitting);
  else table.restart();
}
