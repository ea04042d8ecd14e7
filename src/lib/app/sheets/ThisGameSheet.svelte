<script lang="ts">
  import * as t from '$catalogue';
  import type { Question } from '$lib/coach/answers';
  import type { Play } from '$lib/features/play/play.svelte';
  import { shareGame, sharePuzzle, shareResult } from '$lib/features/share/links';
  import Row from '$lib/ui/controls/Row.svelte';
  import { getApp } from '../app';
  import { sharedOf, type AnyMode } from '../modes';
  import type { ScreenState, Tool } from '../screen/screen.svelte';

  interface Props {
    mode: AnyMode;
    screen: ScreenState;
    /** The text of the game's win, if it has one. */
    result: Promise<string> | null;
  }

  const { mode, screen, result }: Props = $props();
  const { coach, reviews, ui } = getApp();

  const { game, actions } = $derived(mode);
  const play: Play | null = $derived(mode.kind === 'play' ? mode : null);

  /** What Share sends from each mode. */
  const sharing: { what: string; share: () => Promise<void> } = $derived.by(() => {
    const { variant } = game;
    const number = mode.kind === 'puzzle' && mode.bookNumber;
    if (number) return { what: 'puzzle', share: () => sharePuzzle(ui, variant, number) };
    const [shared, won] = [sharedOf(mode), result];
    if (mode.kind === 'review' && game.steps.length > 0)
      return { what: 'game', share: () => shareGame(ui, shared, 'game') };
    const what = shared.deal === null ? 'board' : 'deal';
    if (won) return { what, share: async () => shareResult(ui, await won) };
    return { what, share: () => shareGame(ui, shared, 'deal') };
  });

  function asking(question: Question): (() => void) | undefined {
    if (!coach.canAsk) return undefined;
    const shown = screen;
    return () => {
      shown.tool = shown.attempt = null;
      ui.messages.clear();
      coach.ask(question);
    };
  }

  function opening(tool: Tool, applies: boolean): (() => void) | undefined {
    const shown = screen;
    return applies ? () => void (shown.tool = tool) : undefined;
  }

  /** A puzzle shows its own answer, as the coach's win may pass its goal by. */
  const showWin: (() => void) | undefined = $derived(
    mode.kind === 'puzzle' ? mode.showAnswer.bind(mode) : opening('demo', coach.canAsk),
  );

  const watching = (of: Play) => async () => (await reviews()).ofChallenge(of.save);
  const reviewing = (of: Play) => async () => (await reviews()).ofSave(of.timedSave);
</script>

<div class="rows">
  {#if play?.save.challenge}
    {const { win, loss } = $derived(play.save)}
    <Row
      icon="play"
      label={win || loss ? t.challenge.watch() : t.challenge.giveUp()}
      detail={win ? undefined : t.challenge.cost({ atStake: play.atStake })}
      action={watching(play)}
    />
  {/if}
  {#if actions.takeUp}<Row icon="tries" sheet="tries" />{/if}
  <Row
    icon="timeline"
    label={t.sheet.thisGame.slide()}
    action={opening('steps', game.steps.length > 0)}
  />
  <Row icon="search" label={t.sheet.thisGame.find()} action={opening('finder', true)} />
  <Row icon="share" label={t.sheet.thisGame.share({ what: sharing.what })} action={sharing.share} />
  <Row icon="copy" label={t.sheet.thisGame.copy()} sheet="copy" />
</div>
<h3>{t.sheet.thisGame.solver()}</h3>
<div class="rows">
  <Row icon="help" label={t.sheet.thisGame.verdict()} action={asking('verdict')} />
  <Row icon="undo" label={t.sheet.thisGame.wayBack()} action={asking('way-back')} />
  <Row icon="play" label={t.sheet.thisGame.demo()} action={showWin} />
  <Row
    icon="flag"
    label={t.sheet.thisGame.review()}
    action={play && game.steps.length > 0 ? reviewing(play) : undefined}
  />
</div>
