/** Everything but the picture: what a change sounds like, feels like, and reads as. */

import { countOf, describeAction, readStep } from '$lib/engine/describe';
import { moveCount, positionOf, type Game } from '$lib/engine/game';
import { HOME } from '$lib/engine/places';
import { isWon } from '$lib/engine/position';
import { messages } from '$lib/stores/messages.svelte';
import { settings } from '$lib/stores/settings.svelte';
import type { Change, Sitting } from '$lib/stores/table.svelte';
import { dealName } from '../format';

const PULSES = {
  pick: [],
  place: [8],
  home: [12],
  undo: [],
  refuse: [18, 50, 18],
  win: [20, 60, 20, 60, 60],
};

export function signal(kind: keyof typeof PULSES): void {
  const { sounds, haptics } = settings.current;
  if (haptics && PULSES[kind].length > 0) navigator.vibrate?.(PULSES[kind]);
  if (sounds)
    import('$lib/art/sounds').then(
      ({ playSound }) => playSound(kind),
      () => {},
    );
}

function reportStep(game: Game): void {
  const before = game.positions[game.cursor - 1];
  const step = readStep(before, game.steps[game.cursor - 1]);
  const won = isWon(positionOf(game));
  const words = [`${describeAction(before, step)}.`];
  if (step.banked > 0) words.push(`${countOf(step.banked, 'card')} went home.`);
  if (won) words.push(`You won in ${countOf(moveCount(game), 'move')}.`);
  messages.say(words.join(' '));
  signal(won ? 'win' : step.to === HOME || step.banked > 0 ? 'home' : 'place');
}

export function report(change: Change, { game, deal }: Sitting): void {
  if (change === 'played' || change === 'redone') {
    reportStep(game);
  } else if (change === 'undone') {
    messages.say(
      game.cursor > 0 ? `Undone. Back at move ${moveCount(game)}.` : 'Undone. Back at the start.',
    );
    signal('undo');
  } else if (change === 'dealt') {
    messages.say(`New game: ${game.variant.title}, ${dealName(deal)}.`);
  }
}
