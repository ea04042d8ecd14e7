<script lang="ts">
  import ComparisonPage from '$lib/guide/ComparisonPage.svelte';
</script>

<ComparisonPage />
