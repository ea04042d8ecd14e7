<script lang="ts">
  import AboutPage from '$lib/guide/AboutPage.svelte';
  import { version } from '../../../../package.json';
</script>

<AboutPage {version} />
