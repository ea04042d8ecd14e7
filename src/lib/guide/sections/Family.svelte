<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Variant } from '../../engine/games';
  import { sharersOf } from '../family';
  import { dealPath } from '../paths';
  import { PROFILES } from '../prose/profiles';
  import FamilyMap from './FamilyMap.svelte';

  const { variant, deal }: { variant: Variant; deal: number } = $props();
</script>

<section id="family">
  <h2>Family</h2>
  <div class="pair">
    <div class="flow">
      <p>{PROFILES[variant.id].kinship}</p>
      <div class="actions">
        <a class="button outlined" href={resolve('/rules/')}>Compare the five games</a>
      </div>
    </div>
    <FamilyMap current={variant} />
  </div>
  <div class="panel flow">
    <h3>The same deal, by other rules</h3>
    <p>
      Deal {deal} has the same board in every game that starts with the Aces
      {variant.acesHome ? 'on the foundations' : 'in the piles'}. Your {variant.name} game stays as you
      left it.
    </p>
    <div class="actions">
      {#each sharersOf(variant) as other (other.key)}
        <a class="button outlined" href={resolve(dealPath(other, deal))}>
          Deal {deal} in {other.title}
        </a>
      {/each}
    </div>
  </div>
</section>
