import * as t from '$catalogue';
import { positionOf } from '$lib/engine/game';
import { isWon } from '$lib/engine/position';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import { installsByHand, isIosTab, runsInstalled } from '$lib/pwa/platform';
import type { Updates } from '$lib/pwa/updates.svelte';
import type { Store } from '$lib/storage/store';
import type { Table } from '$lib/table/table.svelte';
import type { Notice } from '$lib/ui/messages.svelte';
import { copyText } from '$lib/ui/share';
import type { Sheets } from '$lib/ui/sheets/sheets.svelte';

interface Needs {
  readonly table: Table;
  readonly store: Store;
  readonly settings: SettingsStore;
  readonly sheets: Sheets;
  readonly updates: Updates;
}

/** The query of a link that names the cards to play. */
const NAMES_CARDS = /[?&;](deal|board|daily)=/i;

/** The notices about keeping the app and its games on this device. */
export class Maintenance {
  /** How the app can be installed: by the browser's own dialog, or by steps in Safari, which has none. */
  installsBy: 'prompt' | 'steps' | null = $state(installsByHand() ? 'steps' : null);

  readonly #needs: Needs;
  readonly #dismissed = $state({ notSaving: false, update: false, notCached: false });
  #isOfferingInstall: boolean = $state(false);
  /** The link that opened this tab, while it is on offer. It is undefined until it has been seen. */
  #arrival: { readonly link: string; readonly isCopied: boolean } | null | undefined = $state.raw();

  constructor(needs: Needs) {
    const { table, settings, updates } = needs;
    this.#needs = needs;
    // The browser's event may come before the app has loaded, so the script in app.html keeps it.
    if (window.installPrompt && !runsInstalled()) this.installsBy = 'prompt';
    addEventListener('beforeinstallprompt', () => runsInstalled() || (this.installsBy = 'prompt'));
    addEventListener('appinstalled', () => (this.installsBy = null));

    table.opening.listen(() => (this.#arrival &&= null));
    table.changed.listen((change) => {
      if (change === 'played') this.#arrival = null;
      // A player who plays on has seen the warning.
      if (change === 'played' && updates.notCached) this.#dismissed.notCached = true;

      // Installing is offered once, after a win.
      const { mode } = table;
      const hasWon = change === 'played' && mode?.kind === 'play' && isWon(positionOf(mode.game));
      this.#isOfferingInstall =
        hasWon && this.installsBy === 'prompt' && !settings.current.installOfferSeen;
      if (this.#isOfferingInstall) settings.update({ installOfferSeen: true });
    });
  }

  install(): void {
    if (this.installsBy === 'steps') return this.#needs.sheets.open('install');
    this.#needs.sheets.close();
    void window.installPrompt?.prompt();
    // Each of the browser's offers can be used once.
    window.installPrompt = undefined;
    this.installsBy = null;
  }

  /** Takes the address as it was opened, before the app dropped its query. Only the first counts. */
  noteArrival({ href, search }: URL): void {
    if (this.#arrival !== undefined) return;
    this.#arrival = isIosTab() && NAMES_CARDS.test(search) ? { link: href, isCopied: false } : null;
  }

  /** On iOS a link reaches the installed app only by the clipboard. */
  linkOffer(): Notice | null {
    if (!this.#arrival) return null;
    const { link, isCopied } = this.#arrival;
    const copy = async (): Promise<void> => {
      if (await copyText(link)) this.#arrival &&= { link, isCopied: true };
      else this.#needs.sheets.open('copy');
    };
    return {
      text: isCopied ? t.upkeep.linkCopied() : t.upkeep.link(),
      buttons: [[t.upkeep.copyLink(), copy]],
      dismiss: () => (this.#arrival = null),
    };
  }

  warning(): Notice | null {
    return this.#notSaving() ?? this.#update() ?? this.#notCached();
  }

  installOffer(): Notice | null {
    const { settings } = this.#needs;
    // Safari deletes the games of a tab, so there the offer is a warning, and comes at once.
    const isWarning = this.installsBy === 'steps' && !settings.current.installOfferSeen;
    if (!isWarning && !(this.installsBy && this.#isOfferingInstall)) return null;
    const dismiss = (): void => {
      this.#isOfferingInstall = false;
      settings.update({ installOfferSeen: true });
    };
    const accept = (): void => {
      dismiss();
      this.install();
    };
    const text = isWarning ? t.upkeep.installSafari() : t.notice.install();
    return { text, buttons: [[t.notice.applyInstall(), accept]], dismiss };
  }

  #notSaving(): Notice | null {
    if (this.#needs.store.saving || this.#dismissed.notSaving) return null;
    const dismiss = (): void => void (this.#dismissed.notSaving = true);
    return { text: t.notice.notSaving(), alert: true, dismiss };
  }

  #update(): Notice | null {
    const { store, updates } = this.#needs;
    if (!updates.available || this.#dismissed.update) return null;
    const update = (): Promise<void> => store.saved.flush().then(() => updates.apply());
    const dismiss = (): void => void (this.#dismissed.update = true);
    return { text: t.notice.update(), buttons: [[t.notice.applyUpdate(), update]], dismiss };
  }

  #notCached(): Notice | null {
    const { updates } = this.#needs;
    if (!updates.notCached || this.#dismissed.notCached) return null;
    const retry = (): void => {
      updates.notCached = false;
      updates.check();
    };
    return {
      text: t.upkeep.notCached(),
      buttons: [[t.upkeep.retry(), navigator.serviceWorker && retry]],
      dismiss: () => (this.#dismissed.notCached = true),
    };
  }
}
