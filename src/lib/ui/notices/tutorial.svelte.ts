import { FOUNDATIONS, type PlaceId } from '$lib/board/places';
import type { Variant } from '$lib/engine/games';
import { CELLS } from '$lib/engine/places';
import { settings } from '$lib/stores/settings.svelte';
import { table } from '$lib/stores/table.svelte';

interface Prompt {
  readonly text: string;
  readonly points?: readonly PlaceId[];
  /** What the player does to show that they have got it. */
  readonly until: 'selected' | 'moved' | 'parked';
}

function promptsFor({ build, cells }: Variant): Prompt[] {
  const host =
    build === 'any-suit' ? 'one rank higher, of any suit' : 'one rank higher, of the other colour';
  const cell: Prompt = {
    text: `${cells > 1 ? 'Each' : 'The'} cell holds any one card. Park a card there to dig under it.`,
    points: CELLS.slice(0, cells),
    until: 'parked',
  };
  return [
    { text: 'Tap a pile to pick up its top card.', until: 'selected' },
    { text: `Now tap a marked place. A card goes on a card ${host}.`, until: 'moved' },
    ...(cells > 0 ? [cell] : []),
    {
      text: 'To win, build each foundation from Ace to King. Dig for the tinted cards.',
      points: FOUNDATIONS,
      until: 'moved',
    },
  ];
}

const STUCK: Prompt = { text: 'That card has no move. Tap another pile.', until: 'selected' };

/** A first game's prompts. They follow the player, and never wait for them. */
class Tutorial {
  #step: number = $state(0);
  #stuck: boolean = $state(false);

  readonly #prompts: Prompt[] = $derived(
    table.variant && !settings.current.tutorialSeen ? promptsFor(table.variant) : [],
  );
  readonly prompt: Prompt | undefined = $derived(
    this.#prompts[this.#step] && (this.#stuck ? STUCK : this.#prompts[this.#step]),
  );

  get isLast(): boolean {
    return this.#step >= this.#prompts.length - 1;
  }

  notice(event: Prompt['until'] | 'stuck'): void {
    this.#stuck = event === 'stuck' && this.#step <= 1;
    if (!this.prompt || event === 'stuck') return;
    // A drag or a single tap picks up and places at once.
    if (event !== 'selected' && this.prompt.until === 'selected') this.next();
    const { until } = this.prompt;
    if (event === until || (event === 'parked' && until === 'moved')) this.next();
  }

  next(): void {
    this.#stuck = false;
    if (this.isLast) this.end();
    else this.#step++;
  }

  end(): void {
    this.#step = 0;
    settings.update({ tutorialSeen: true });
  }

  again(): void {
    this.#step = 0;
    settings.update({ tutorialSeen: false });
  }
}

export const tutorial = new Tutorial();
