<!-- Stands wherever a figure of winnability does. -->
<script lang="ts">
  import { CITATION } from '../../book/winnability';
</script>

<div class="pair aside">
  <p>
    <b>Our method.</b> The app’s solver tried each deal in turn, from deal 1. A deal is winnable when
    its winning moves have been replayed under the rules, and impossible when a complete search has ruled
    out every line. Any other is undecided. The intervals count undecided deals as lost at one end and
    as won at the other.
  </p>
  <p>
    <b>Theirs.</b>
    {CITATION.authors} ran their own solver on other random deals, under the same rules:
    <a href={CITATION.url} target="_blank" rel="external noreferrer">{CITATION.title}</a>,
    {CITATION.journal}.
  </p>
</div>
