<!-- One message. It stays in the page while it is empty, so that a screen reader hears the next. -->
<script lang="ts" module>
  /** Whether a bar is too low for its message, by more than rounding. */
  export function isCutOff(bar: Element): boolean {
    return bar.scrollHeight > bar.clientHeight + 2;
  }
</script>

<script lang="ts">
  import * as t from '$catalogue';
  import CardText from '$lib/words/CardText.svelte';
  import Button from './controls/Button.svelte';
  import type { Message } from './messages.svelte';

  interface Props {
    notice: Message | null;
    /** Whether the player has pressed Why? for this notice. */
    showsWhy?: boolean;
    onwhy?: () => void;
    /** On a low screen the reason stands beside the line, and not under it. */
    isLow?: boolean;
  }

  const { notice, showsWhy = false, onwhy, isLow = false }: Props = $props();

  const buttons = $derived(notice?.buttons?.filter(([, run]) => run) ?? []);
  const text: string | undefined = $derived(notice?.text);

  /** A text that scrolls needs a tab stop. It starts at its top, or at the reason just asked for. */
  function prepareScrolling(bar: HTMLElement): void {
    if (text === undefined) return bar.removeAttribute('tabindex');
    const why = showsWhy ? bar.querySelector<HTMLElement>('[data-why]') : null;
    const scrolls = isCutOff(bar);
    if (scrolls) bar.tabIndex = 0;
    else bar.removeAttribute('tabindex');
    bar.scrollTop = scrolls ? (why?.offsetTop ?? 0) : 0;
  }
</script>

<section
  class={{
    shown: notice,
    beside: isLow && showsWhy,
    large: notice?.isLarge,
    alert: notice?.alert || notice?.answer === 'wrong',
    right: notice?.answer === 'right',
  }}
  data-message={notice?.kind}
  data-stuck={notice?.kind === 'stuck' ? '' : undefined}
  {@attach prepareScrolling}
>
  <div class="text">
    <span
      role="status"
      aria-busy={notice?.busy}
      data-verdict={notice?.verdict}
      data-answer={notice?.answer}
      data-goal={notice?.goal?.name}
      data-steps={notice?.goal?.steps}
    >
      {#if notice?.heading}<b><CardText text={notice.heading} /></b>{/if}
      {#if notice && !notice.alert}<CardText text={notice.text} />{/if}
    </span>
    {#if notice?.alert}<span role="alert">{notice.text}</span>{/if}
    {#if notice?.detail}<span class="detail">{notice.detail}</span>{/if}
  </div>
  <div class="buttons">
    {#if notice?.why && !showsWhy}<Button plain label={t.notice.why()} onclick={onwhy} />{/if}
    {#each buttons as [label, onclick] (label)}<Button plain {label} {onclick} />{/each}
    {#if notice?.dismiss}
      <Button plain iconOnly icon="close" label={t.notice.dismiss()} onclick={notice.dismiss} />
    {/if}
  </div>
  <div class="more" role="status">
    {#if notice?.spoken}<span class="visually-hidden">{notice.spoken}</span>{/if}
    {#if notice?.why && showsWhy}<p data-why><CardText text={notice.why.text} /></p>{/if}
  </div>
</section>

<style>
  .shown {
    position: relative;
    display: flex;
    flex: 0 1 auto;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 0;
    margin-top: 2px;
    overflow: hidden auto;
    border-radius: var(--radius);
    /* A shadow at the foot shows that there is more, until the last line covers it. */
    background:
      linear-gradient(var(--surface), var(--surface)) bottom / 100% 12px no-repeat local,
      radial-gradient(farthest-side at 50% 100%, var(--text-soft), #0000) bottom / 100% 8px
        no-repeat var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 1rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    touch-action: pan-y;
    pointer-events: auto;
  }

  @media (min-height: 44em) {
    .large {
      font-size: 1.25rem;
    }
  }

  .alert {
    box-shadow: 0 0 0 2px var(--danger);
  }

  .right {
    box-shadow: 0 0 0 2px var(--target);
  }

  /* Buttons that would leave the text less room than this go below it. */
  .shown .text {
    flex: 1 1 7.5em;
    min-width: 0;
    padding: 5px var(--space-1) 5px var(--space-3);
  }

  .detail {
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }

  .shown .buttons {
    display: flex;
    flex-wrap: wrap;
    align-self: start;
    justify-content: end;
  }

  .more {
    flex-basis: 100%;
  }

  [data-why] {
    margin: 0;
    padding: 0 var(--space-3) var(--space-2);
  }

  .beside .more {
    flex: 2 1 12em;
  }

  .beside [data-why] {
    padding-block: 5px;
  }

  .beside .buttons {
    order: 1;
  }

  .buttons :global(.button[aria-label]) {
    color: var(--text-soft);
  }

  .buttons :global(.button:not([aria-label])) {
    max-width: 7em;
    padding: 0 var(--space-2);
    color: var(--accent);
    line-height: 1;
    overflow-wrap: normal;
  }

  .buttons :global(.button:not([aria-label]):last-child) {
    margin-right: var(--space-1);
  }
</style>
