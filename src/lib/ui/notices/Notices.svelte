<!-- All that the app says and sounds. The board needs none of it, so it loads just after. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { WakeLock } from '$lib/pwa/wake-lock';
  import { positionOf } from '$lib/engine/game';
  import { isWon } from '$lib/engine/position';
  import type { Mode } from '$lib/stores/mode';
  import { getShell } from '../shell.svelte';
  import { reportChange, reportSelection, signal } from './feedback';
  import LiveVerdict from './LiveVerdict.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import { noticeFor, type Notice } from './notices';
  import { Tutorial } from './tutorial.svelte';

  const { mode }: { mode: Mode } = $props();
  const shell = getShell();
  const { app } = shell;
  const tutorial = new Tutorial(app.settings);
  const wakeLock = new WakeLock();

  const notice: Notice | null = $derived(noticeFor(shell, mode, tutorial));
  const points: string = $derived(notice?.points?.join() ?? '');

  $effect(() => {
    shell.pointed = points ? (points.split(',') as typeof shell.pointed) : [];
  });

  $effect(() => {
    if (app.view === 'hidden' || isWon(positionOf(mode.game))) wakeLock.letSleep();
    else wakeLock.keepAwake();
  });

  $effect(() => {
    const { grip } = shell;
    if (grip) untrack(() => reportSelection(shell, mode, grip.hand));
  });

  $effect(() => {
    if (shell.refusal) untrack(() => signal(shell, 'refuse'));
  });

  onMount(() => {
    if (app.change === 'dealt') reportChange(shell, app.change, mode);
    const stopListening = app.listen({
      onChange(change, changed) {
        reportChange(shell, change, changed);
        if (change === 'played' && changed.kind === 'play') tutorial.onPlayed(changed.game);
      },
    });
    return () => {
      stopListening();
      wakeLock.letSleep();
    };
  });
</script>

<NoticeBar {notice} />
{#if app.coach.live && !notice?.verdict}<LiveVerdict verdict={app.coach.live} />{/if}
