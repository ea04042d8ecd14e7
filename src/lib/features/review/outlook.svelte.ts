import type { ByTarget } from '$lib/coach/answers';
import { positionOf, type Game } from '$lib/engine/game';
import type { Target } from '$lib/engine/places';
import type { Hand } from '$lib/engine/runs';
import type { Verdict } from '$lib/solver/types';
import type { Tools } from '$lib/table/solver-tasks.svelte';

const keyOf = ({ from, count }: Hand): string => from + count;

/** What is proved of one position and of each move from it, before any card is picked up. */
export class Outlook {
  verdict: Verdict | null = $state(null);

  #hands: Readonly<Record<string, ByTarget | undefined>> = $state.raw({});

  /** The verdict after a move. It is a new function whenever more is known. */
  get after(): (hand: Hand, to: Target) => Verdict | undefined {
    const hands = this.#hands;
    return (hand, to) => hands[keyOf(hand)]?.[to];
  }

  /** `onProved` is called before anything that is proved can be seen. */
  async find({ reasoning, proverFor }: Tools, game: Game, onProved: () => void): Promise<void> {
    const prover = proverFor(game.variant);
    const position = positionOf(game);
    const verdict = await prover.verdict(position);
    if (verdict !== 'unknown') onProved();
    this.verdict = verdict;
    for await (const [hand, places] of reasoning.judgeHands(prover, position)) {
      if (Object.values(places).some((each) => each !== 'unknown')) onProved();
      this.#hands = { ...this.#hands, [keyOf(hand)]: places };
    }
  }
}
