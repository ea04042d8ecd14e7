<!-- The open sheet, handed what it needs. The small sheets come with the menu, and the rest load when opened. -->
<script lang="ts">
  import InstallSheet from '$lib/features/install/InstallSheet.svelte';
  import LanguageSheet from '$lib/features/language/LanguageSheet.svelte';
  import MoreSheet from '$lib/features/play/MoreSheet.svelte';
  import NewSheet from '$lib/features/play/NewSheet.svelte';
  import TriesSheet from '$lib/features/play/TriesSheet.svelte';
  import SettingsSheet from '$lib/features/settings/SettingsSheet.svelte';
  import CopySheet from '$lib/features/share/CopySheet.svelte';
  import type { Transcript } from '$lib/formats/transcript';
  import { once } from '$lib/ui/lazy';
  import Sheet from '$lib/ui/sheets/Sheet.svelte';
  import { getApp } from '../app';
  import { sharedOf, type AnyMode } from '../modes';
  import type { ScreenState } from '../screen/screen.svelte';
  import HelpSheet from './HelpSheet.svelte';
  import KeysSheet from './KeysSheet.svelte';
  import MenuSheet from './MenuSheet.svelte';
  import ThisGameSheet from './ThisGameSheet.svelte';

  const { mode, screen }: { mode: AnyMode; screen: ScreenState } = $props();
  const app = getApp();
  const { games, store, settings, clock } = app;
  const { sheets } = app.ui;

  const name = $derived(sheets.current);
  const { variant } = $derived(mode.game);

  const loadRecords = once(() =>
    Promise.all([import('$lib/features/records/StatisticsSheet.svelte'), app.records()]),
  );

  /** It is read ahead of the tap, as browsers share and copy only in direct answer to one. */
  const result: Promise<string> | null = $derived.by(() => {
    const save = mode.kind === 'play' && mode.win ? mode.save : null;
    return save && app.records().then((records) => records.resultOf(save));
  });

  async function puzzle(): Promise<void> {
    const trainer = await app.trainer();
    // A second tap may have come while the first was being served.
    if (sheets.current) await trainer.goToNext(variant);
  }

  // Paste and the editor end in one of these two. Neither loses the game in progress.
  async function play({ game, deal }: Transcript): Promise<void> {
    // Pasted moves are not the player's own, so they are only reviewed.
    if (game.steps.length > 0) return review({ game, deal });
    sheets.close();
    if (deal !== null) return games.openDeal(game.variant, deal);
    return games.openBoard(game.variant, game.positions[0]);
  }

  async function review(transcript: Transcript): Promise<void> {
    sheets.close();
    return (await app.reviews()).ofTranscript(transcript);
  }
</script>

<Sheet>
  {#if name === 'menu'}
    <MenuSheet {variant} {loadRecords} />
  {:else if name === 'thisGame'}
    <ThisGameSheet {mode} {screen} {result} />
  {:else if name === 'help'}
    <HelpSheet {mode} />
  {:else if name === 'keys'}
    <KeysSheet />
  {:else if name === 'newGame'}
    <NewSheet {mode} {games} {settings} onpuzzle={puzzle} />
  {:else if name === 'more'}
    <MoreSheet {mode} {games} saved={store.saved} />
  {:else if name === 'tries'}
    <TriesSheet {mode} />
  {:else if name === 'copy'}
    <CopySheet
      shared={sharedOf(mode)}
      puzzle={mode.kind === 'puzzle' ? mode.bookNumber : null}
      {result}
      beat={mode.kind === 'play' ? mode.save.challenge?.moves : undefined}
    />
  {:else if name === 'settings' || name === 'controls' || name === 'table' || name === 'rules'}
    <SettingsSheet
      page={name}
      {settings}
      language={app.language.current}
      playing={mode.kind === 'play' ? variant : null}
      oncells={() => games.openGame(variant.id)}
    />
  {:else if name === 'language'}
    <LanguageSheet language={app.language} {settings} />
  {:else if name === 'install'}
    <InstallSheet />
  {:else if name === 'training'}
    {#await Promise.all( [import('$lib/features/training/TrainingSheet.svelte'), app.trainer()] ) then [{ default: TrainingSheet }, trainer]}
      <TrainingSheet shown={variant} {trainer} settings={app.settings} {clock} />
    {/await}
  {:else if name === 'board'}
    {#await import('$lib/features/paste/PasteSheet.svelte') then { default: PasteSheet }}
      <PasteSheet shown={variant} onplay={play} onreview={review} />
    {/await}
  {:else if name === 'editor'}
    {#await Promise.all( [import('$lib/features/editor/EditorSheet.svelte'), app.editor()] ) then [{ default: EditorSheet }, editor]}
      <EditorSheet shown={variant} {editor} onplay={play} onreview={review} />
    {/await}
  {:else if name === 'statistics'}
    {#await loadRecords() then [{ default: StatisticsSheet }, store]}
      <StatisticsSheet variant={sheets.viewing.variant ?? variant} {store} />
    {/await}
  {:else if name === 'history'}
    {#await Promise.all( [import('$lib/features/records/HistorySheet.svelte'), app.records()] ) then [{ default: HistorySheet }, store]}
      <HistorySheet {store} />
    {/await}
  {:else if name === 'today'}
    {#await Promise.all( [import('$lib/features/today/TodaySheet.svelte'), app.records(), app.trainer()] ) then [{ default: TodaySheet }, records, trainer]}
      <TodaySheet variant={sheets.viewing.variant ?? variant} {records} {trainer} />
    {/await}
  {:else if name === 'backup'}
    {#await Promise.all( [import('$lib/features/backup/BackupSheet.svelte'), app.backups(), app.backupOffer()] ) then [{ default: BackupSheet }, backups, offer]}
      <BackupSheet {backups} {offer} language={app.language} />
    {/await}
  {/if}
</Sheet>
