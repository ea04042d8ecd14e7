/** There is room for one notice. These are all that there can be, the most pressing first. */

import type { PlaceId } from '$lib/board/places';
import { safeMoves } from '$lib/engine/autoplay';
import { positionOf, type Game } from '$lib/engine/game';
import { applyMoves, isWon, positionKey } from '$lib/engine/position';
import { install } from '$lib/pwa/install.svelte';
import { updates } from '$lib/pwa/updates.svelte';
import { coach, type Answer, type Verdict } from '$lib/stores/coach.svelte';
import { openNewDeal, restart, resume } from '$lib/stores/dealer';
import { messages } from '$lib/stores/messages.svelte';
import { review } from '$lib/stores/review.svelte';
import { settings } from '$lib/stores/settings.svelte';
import { table } from '$lib/stores/table.svelte';
import { thinker } from '$lib/stores/thinker.svelte';
import { dealName } from '../format';
import { sheets } from '../sheets/sheets.svelte';
import { tutorial } from './tutorial.svelte';

export interface Notice {
  readonly text: string;
  /** Shown after the text, and not read out each time that it changes. */
  readonly detail?: string;
  readonly alert?: boolean;
  readonly verdict?: Verdict;
  /** The places that it speaks of. */
  readonly points?: readonly PlaceId[];
  /** By the name of their buttons. */
  readonly actions?: Readonly<Record<string, () => unknown>>;
  readonly dismiss?: () => void;
}

const NOWHERE: readonly PlaceId[] = [];

const dismissed = $state({ update: false, notSaving: false });

function fault(): Notice | null {
  if (messages.fault) return { text: messages.fault, alert: true, dismiss: () => messages.clear() };
  if (!messages.unreadable) return null;
  const { code, message } = messages.unreadable;
  const dismiss = (): void => void (messages.unreadable = null);
  const what =
    code === 'newer' ? message : `${message.replace(/ \(.*/s, '')} and could not be read.`;
  const Export = (): void => {
    dismiss();
    sheets.open('backup');
  };
  return { text: `${what} It has been kept.`, alert: true, actions: { Export }, dismiss };
}

function thinking(): Notice | null {
  if (thinker.progress === null) return null;
  const detail = thinker.progress > 0 ? `${thinker.progress.toLocaleString('en')} positions` : '';
  const Cancel = (): void => (review.game ? review.close() : coach.dismiss());
  return { text: 'Thinking…', detail, actions: { Cancel } };
}

function advice({ kind, text, verdict }: Answer, game: Game): Notice {
  const offers: Partial<Record<Answer['kind'], Notice['actions']>> = {
    lost: { 'Back to the last winnable position': () => coach.ask('way-back') },
    'lost-from-start': { 'New deal': () => openNewDeal(game.variant) },
    undecided: { 'Think longer': () => coach.thinkLonger() },
  };
  return { text, verdict, actions: offers[kind], dismiss: () => coach.dismiss() };
}

function position(game: Game): Notice | null {
  const { displaced, sitting } = table;
  if (coach.answer) return advice(coach.answer, game);
  if (sitting?.beforeRestart)
    return { text: 'Restarted.', actions: { 'Take back': () => table.undo() } };
  if (coach.dead) {
    const back = { 'Undo move': () => table.undo(), Restart: restart };
    const actions = { ...(game.cursor > 0 && back), 'New deal': () => openNewDeal(game.variant) };
    return { text: 'Dead end: no card can reach a foundation.', actions };
  }
  const now = positionOf(game);
  if (!isWon(now) && isWon(applyMoves(now, safeMoves(game.variant, now)))) {
    return { text: 'Every card can go home now.', actions: { Finish: () => table.finish() } };
  }
  const { lesson } = messages;
  if (lesson?.start === positionKey(game.positions[0])) {
    const dismiss = (): void => void (messages.lesson = null);
    return { text: lesson.task, actions: { Answer: () => history.back() }, dismiss };
  }
  if (!displaced) return null;
  const actions = { Resume: () => resume(displaced) };
  return {
    text: `${dealName(displaced.deal)} is set aside.`,
    actions,
    dismiss: () => table.forgetDisplaced(),
  };
}

function notSaving(): Notice | null {
  if (table.saving || dismissed.notSaving) return null;
  const text =
    'Not saving: this browser’s storage is full or not working. You can play on while the app retries.';
  return { text, alert: true, dismiss: () => (dismissed.notSaving = true) };
}

function offer(): Notice | null {
  if (updates.available && !dismissed.update) {
    const actions = { Update: () => table.vault.flush().then(() => updates.apply()) };
    return { text: 'A new version is ready.', actions, dismiss: () => (dismissed.update = true) };
  }
  if (tutorial.prompt && !table.won) {
    const actions = { [tutorial.isLast ? 'Got it' : 'Next']: () => tutorial.next() };
    return { ...tutorial.prompt, actions, dismiss: () => tutorial.end() };
  }
  if (!install.offer || settings.current.installOfferSeen) return null;
  const dismiss = (): void => settings.update({ installOfferSeen: true });
  const Install = (): void => {
    dismiss();
    sheets.offerInstall();
  };
  return { text: 'Keep Open Castle on your home screen.', actions: { Install }, dismiss };
}

function currentNotice(): Notice | null {
  if (!table.game) return null;
  const remark = messages.remark ? { text: messages.remark } : null;
  const urgent = remark ?? thinking();
  if (review.game) return urgent ?? { text: review.findings?.summary ?? 'Reviewing the game…' };
  // A fault waits behind the answer to what the player has just done, and then comes back.
  return (
    urgent ?? (coach.answer ? null : fault()) ?? position(table.game) ?? notSaving() ?? offer()
  );
}

class Notices {
  readonly current: Notice | null = $derived(currentNotice());
  readonly pointed: readonly PlaceId[] = $derived(this.current?.points ?? NOWHERE);
}

export const notices = new Notices();
