<!-- The panel of a won game, joined to the features that it leads on to. -->
<script lang="ts">
  import type { Rect } from '$lib/board/geometry';
  import { fallBackIf, isNotLoaded } from '$lib/errors';
  import { openToday } from '$lib/features/today/links';
  import type { Play } from '$lib/features/play/play.svelte';
  import { notePar } from '$lib/features/records/ended-games';
  import type { RecordsStore } from '$lib/features/records/records';
  import WinPanel from '$lib/features/records/WinPanel.svelte';
  import { puzzleStanding } from '$lib/features/training/puzzles/book';
  import { getApp } from '../app';

  const {
    box,
    textScale,
    play,
    records,
  }: { box: Rect; textScale: number; play: Play; records: RecordsStore } = $props();
  const app = getApp();
  const { table, par, settings, trainer } = app;

  const { variant } = $derived(play.game);
  const { daily } = $derived(play);

  let isDayPuzzleSolved: boolean = $state(false);

  async function readDayPuzzle(of: typeof variant): Promise<void> {
    const loaded = await trainer();
    const book = await loaded.read(of);
    isDayPuzzleSolved = puzzleStanding(book, records.today, loaded.progress.current) === 'solved';
  }

  $effect(() => {
    if (daily) readDayPuzzle(variant).catch(fallBackIf(isNotLoaded));
  });
</script>

<WinPanel
  {box}
  {textScale}
  {play}
  {records}
  pars={par}
  isNew={table.lastChange === 'played'}
  animates={settings.current.animation !== 'off'}
  onpar={(moves) => notePar(app, play.save, moves)}
  leads={{
    today: () => openToday(app, variant),
    puzzle: async () => (await trainer()).goToNext(variant),
    dayPuzzle: async () => (await trainer()).goToDaily(variant, records.today),
    isDaySolved: isDayPuzzleSolved,
  }}
/>
