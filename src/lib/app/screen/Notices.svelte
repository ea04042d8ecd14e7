<!-- The place for messages: a standing one, and a passing one above it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { page } from '$app/state';
  import * as t from '$catalogue';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { messageRoom } from '$lib/board/layout/messages';
  import type { ScreenLayout } from '$lib/board/layout/screen';
  import { positionOf } from '$lib/engine/game';
  import LiveVerdict from '$lib/features/hints/LiveVerdict.svelte';
  import { isPassing, type Message } from '$lib/ui/messages.svelte';
  import NoticeBar, { isCutOff } from '$lib/ui/NoticeBar.svelte';
  import { getApp } from '../app';
  import type { AnyMode } from '../modes';
  import { tapsIn } from './choices';
  import { describeAttempt, tellAttempt } from './feedback';
  import { noticeFor, type Speakers } from './notices';
  import type { ScreenState } from './screen.svelte';

  interface Props {
    mode: AnyMode;
    screen: ScreenState;
    speakers: Speakers;
    layout: ScreenLayout;
  }

  const { mode, screen, speakers, layout }: Props = $props();
  const app = getApp();
  const { table, coach, settings, messages, clock } = app;

  onMount(() => speakers.maintenance.noteArrival(page.url));

  /** A remark stays long enough for a slow reader. */
  const REMARK_MS = 3500;
  const LETTER_MS = 45;

  /** Which remark has had its time. The same words come back with the next attempt. */
  let expired = $state.raw<{ text: string; attempt: unknown }>();

  const { attempt } = $derived(screen);
  const standing: Message | null = $derived(noticeFor(app, mode, speakers));
  const refusal: string | null = $derived(
    attempt && describeAttempt(mode, attempt, tapsIn(mode, settings.current).oneTap),
  );
  const latest: string | null = $derived(
    refusal ??
      messages.remark ??
      (messages.report && isPassing(messages.report) ? t.notice.report[messages.report]() : null),
  );
  const remark: string | null = $derived(
    expired?.text === latest && expired?.attempt === attempt ? null : latest,
  );
  /** The notice whose reason the player has asked for, by its words and its position. */
  let asked = $state.raw<{ text?: string; game: unknown }>();
  const showsWhy: boolean = $derived(asked?.game === mode.game && asked.text === standing?.text);
  const areBoth: boolean = $derived(standing !== null && remark !== null);
  const isLow: boolean = $derived(layout.messages.y === layout.header.y);
  const hasMessage: boolean = $derived(standing !== null || remark !== null);
  const room: Rect = $derived.by(() => {
    const { x, y, ...size } = hasMessage
      ? messageRoom(layout, positionOf(mode.game), showsWhy || areBoth)
      : layout.messages;
    return { x: x - layout.header.x, y: y - layout.header.y, ...size };
  });

  $effect(() => {
    if (!remark) return;
    const shown = { text: remark, attempt };
    return clock.after(REMARK_MS + LETTER_MS * remark.length, () => {
      expired = shown;
      messages.endRemark();
    });
  });

  $effect(() => {
    screen.shapes = (showsWhy && standing?.why?.shapes) || (standing?.shapes ?? []);
    screen.namesPiles = Boolean(standing?.namesPiles || (showsWhy && standing?.why?.namesPiles));
  });

  $effect(() => {
    const told = attempt;
    if (told) untrack(() => tellAttempt(app, mode, told));
  });

  /** If the room under the cards is too low for both messages, the remark moves up over the title. */
  function placeRemark(box: HTMLElement): void {
    delete box.dataset.remarkOverTitle;
    const areBothUnderCards = remark && standing && room.y > 0;
    if (areBothUnderCards && [...box.children].some(isCutOff)) box.dataset.remarkOverTitle = '';
  }

  /** The reason takes the room of a remark, and pauses whatever plays by itself. */
  function onwhy(): void {
    asked = { text: standing?.text, game: mode.game };
    messages.endRemark();
    table.interrupted.send();
  }
</script>

{#if coach.live && !standing?.verdict}<LiveVerdict verdict={coach.live} />{/if}
<div
  class={{ row: areBoth && isLow }}
  style="{boxStyle(room)};--width:{room.width}px;--room-top:{room.y}px;--title-height:{layout.header
    .height}px"
  {@attach placeRemark}
>
  <NoticeBar notice={remark ? { kind: refusal ? 'refusal' : 'remark', text: remark } : null} />
  <NoticeBar notice={standing} {showsWhy} {onwhy} {isLow} />
</div>

<style>
  div {
    position: absolute;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    white-space: normal;
    padding: 0 max(var(--space-1), (var(--width) - 46rem) / 2) var(--space-1);
  }

  /* Within a low screen's header, two messages stand side by side. */
  .row {
    flex-direction: row;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }

  .row > :global(*) {
    flex: 1 1 50%;
  }

  div:global([data-remark-over-title] > :first-child) {
    position: absolute;
    inset: calc(-1 * var(--room-top)) var(--space-1) auto;
    height: var(--title-height);
    margin: 0;
    font-size: 0.88rem;
  }
</style>
