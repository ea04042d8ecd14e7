import type { Variant } from '$lib/engine/games';
import type { Target } from '$lib/engine/places';
import type { Position } from '$lib/engine/position';
import type { Hand } from '$lib/engine/runs';
import type { Verdict } from '$lib/solver/types';
import type { Tools } from '$lib/table/solver-tasks.svelte';

type Places = Partial<Record<Target, Verdict>>;

const keyOf = ({ from, count }: Hand): string => from + count;

/** What is proved of one position and of each move from it, before any card is picked up. */
export class Outlook {
  verdict: Verdict | null = $state(null);
  readonly #variant: Variant;
  readonly #position: Position;
  #hands: Readonly<Record<string, Places | undefined>> = $state.raw({});

  constructor(variant: Variant, position: Position) {
    this.#variant = variant;
    this.#position = position;
  }

  /** The verdict after a move. It is a new function whenever more is known. */
  get after(): (hand: Hand, to: Target) => Verdict | undefined {
    const hands = this.#hands;
    return (hand, to) => hands[keyOf(hand)]?.[to];
  }

  /** `onProved` is called before anything that is proved can be seen. */
  async find({ reasoning, verdicts, effort }: Tools, onProved: () => void): Promise<void> {
    const [variant, position] = [this.#variant, this.#position];
    const verdict = await verdicts.verdict(variant, position, effort);
    if (verdict !== 'unknown') onProved();
    this.verdict = verdict;
    for await (const [hand, places] of reasoning.judgeHands(variant, position, verdicts, effort)) {
      if (Object.values(places).some((each) => each !== 'unknown')) onProved();
      this.#hands = { ...this.#hands, [keyOf(hand)]: places };
    }
  }
}
