/** Which language the app speaks: the address's, else the stored one, else the browser's. */

import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { base } from '$app/paths';
import * as t from '$catalogue';
import type { SettingsStore } from '$lib/features/settings/settings.svelte';
import { setWordsLoader } from '$lib/words/catalogue';
import {
  LANGUAGES,
  chooseLanguage,
  languageFor,
  takeLanguage,
  type Language,
} from '$lib/words/languages';
import { quote } from '$lib/words/sentences';
import { cacheLanguage, loadLanguage, showLanguage, shown } from './translations';

/** The pages that can be drawn with only the first part of a language. */
const BOARD_PAGE = /^\/(play\/[a-z-]+\/)?$/;

/** A language that did not load is tried again after this long, and then ever less often. */
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** The value of the address's `lang=`. It is read before the app exists. */
let linkedTag: string | null = null;

/**
 * Loads and shows a language before anything is drawn. The settings are not open yet, so the script
 * in app.html leaves the two that matter on the root element.
 */
export async function startLanguage(): Promise<void> {
  const { language: stored = null, letters } = document.documentElement.dataset;
  const { tag, search } = takeLanguage(location.search);
  linkedTag = tag;
  // Left in the address, `lang=` would undo a later choice in Settings at the next reload.
  if (tag !== null)
    history.replaceState(history.state, '', location.pathname + search + location.hash);

  const usual = chooseLanguage([stored, ...navigator.languages]);
  const linked = chooseLanguage([tag, usual]);
  const candidates: Language[] = linked === usual ? [usual, 'en'] : [linked, usual, 'en'];
  const isBoard = BOARD_PAGE.test(location.pathname.slice(base.length));
  for (const language of candidates) {
    if (await loadLanguage(language, isBoard ? 'first' : 'all'))
      return showLanguage(language, letters !== undefined);
  }
}

interface Needs {
  readonly settings: SettingsStore;
  /** Called when the words have changed, so that messages in the old words can be dropped. */
  onReword(): void;
}

/** Keeps the app's words in step with the settings, wherever those are changed. */
export class LanguageState {
  /** Counts the changes of words. Whatever shows words is drawn again at each. */
  rewordings: number = $state(0);
  /** Why a language could not be had. It stays until it is dismissed or the words change. */
  fault: string | null = $state(null);

  readonly #needs: Needs;
  /** Whether a load has failed since the last rewording, so that some words may be in English. */
  #hasGaps = false;
  #retryMs = FIRST_RETRY_MS;
  #isRetryDue = false;
  /** Counts the player's choices, so that a slow download gives way to a later choice. */
  #choices = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The language on screen. */
  get current(): Language {
    return shown.language;
  }

  /** Call it as the root component is set up. Downloads wait until the first screen `isUp`. */
  start(isUp: () => boolean): void {
    const { settings } = this.#needs;
    this.#acceptLink();
    setWordsLoader(() => this.follow());
    $effect(() => {
      delete document.documentElement.dataset.waiting;
      return on(window, 'online', () => this.follow());
    });
    const chosen = $derived(`${settings.current.language} ${settings.current.courtLetters}`);
    $effect(() => {
      if (chosen && isUp()) untrack(() => this.follow());
    });
  }

  /** Stores the player's choice, or null for the browser's language, if that language loads. */
  async choose(choice: Language | null): Promise<void> {
    const language = chooseLanguage([choice, ...navigator.languages]);
    const turn = ++this.#choices;
    this.fault = null;
    const hasLoaded = await loadLanguage(language, 'all');
    if (turn !== this.#choices) return;
    if (!hasLoaded) return this.#sayNotLoaded(language);
    this.#needs.settings.update({ language: choice });
    await this.follow();
  }

  /** Caches the player's language for offline play, in place of any other. */
  cache(): Promise<void> {
    return cacheLanguage(this.#wanted());
  }

  #wanted(): Language {
    return chooseLanguage([this.#needs.settings.current.language, ...navigator.languages]);
  }

  /** Stores the language that the address named, or says why it is not on screen. */
  #acceptLink(): void {
    if (!linkedTag) return;
    const language = languageFor(linkedTag);
    if (!language) this.fault = t.language.unknown({ text: quote(linkedTag) });
    else if (language === shown.language) this.#needs.settings.update({ language });
    else this.#sayNotLoaded(language);
  }

  /** Loads all of the wanted language, and rewords the screen if that changes anything. */
  async follow(): Promise<void> {
    const language = this.#wanted();
    const hasLoaded = await loadLanguage(language, 'all');
    if (language !== this.#wanted()) return;
    if (!hasLoaded) return this.#retryLater(language);

    const ownLetters = this.#needs.settings.current.courtLetters && language !== 'en';
    const isUnchanged = language === shown.language && ownLetters === shown.ownLetters;
    if (isUnchanged && !this.#hasGaps) return;
    showLanguage(language, ownLetters);
    this.#hasGaps = false;
    this.#retryMs = FIRST_RETRY_MS;
    this.fault = null;
    this.rewordings++;
    this.#needs.onReword();
  }

  #retryLater(language: Language): void {
    if (!this.#hasGaps && language !== shown.language) this.#sayNotLoaded(language);
    this.#hasGaps = true;
    if (this.#isRetryDue) return;
    this.#isRetryDue = true;
    setTimeout(() => {
      this.#isRetryDue = false;
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      void this.follow();
    }, this.#retryMs);
  }

  #sayNotLoaded(language: Language): void {
    this.fault = t.language.notLoaded({ name: LANGUAGES[language] });
  }
}
