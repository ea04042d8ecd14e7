import type { Fault } from '$lib/engine/result';
import type { Unreadable } from '$lib/storage/format';

/** What the app has to tell the player, apart from what follows from the position. */
class Messages {
  /** Bad input, such as a link. It stays until it is dismissed or the game moves on. */
  fault: string | null = $state(null);
  /** A passing word, such as why a move was refused. */
  remark: string | null = $state(null);
  /** Stored data that had to be moved aside. It stays until it is dismissed. */
  unreadable: Fault<Unreadable> | null = $state.raw(null);
  /** The question of a position from the rules, and that position's key. */
  lesson: { readonly task: string; readonly start: string } | null = $state.raw(null);
  /** For screen readers alone. A new object, so that the same words can be said twice. */
  spoken: { readonly text: string } = $state.raw({ text: '' });

  say(text: string): void {
    this.spoken = { text };
  }

  clear(): void {
    this.fault = null;
    this.remark = null;
  }
}

export const messages = new Messages();
