<!-- A card outside the board. Its positioned parent sets --card-w, --card-h and --strip. -->
<script lang="ts">
  import type { Card } from '../engine/cards';
  import { faceClass, indexMarkup, pictureMarkup } from './face';

  interface Props {
    card: Card;
    /** Another card lies on this one, so it shows only its rank and suit. */
    covered?: boolean;
    /** A foundation needs this card next. */
    tinted?: boolean;
  }

  const { card, covered = false, tinted = false }: Props = $props();
</script>

<span class="deck" aria-hidden="true">
  <span class={[faceClass(card), { covered, tight: covered, tinted }]}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- it is made from the card's number alone. -->
    {@html indexMarkup(card) + (covered ? '' : pictureMarkup(card))}
  </span>
</span>
