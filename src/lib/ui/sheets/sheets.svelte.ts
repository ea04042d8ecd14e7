import { untrack } from 'svelte';
import { goto, pushState } from '$app/navigation';
import { page } from '$app/state';
import { install } from '$lib/pwa/install.svelte';
import type { SheetName } from './catalogue';

/** The open sheet, and the ones that led to it. Together they are one entry in the browser's history. */
class Sheets {
  #trail: readonly SheetName[] = $state.raw([]);
  #wanted: boolean = $state(false);
  #destination: string | null = null;

  get current(): SheetName | null {
    return this.#trail.at(-1) ?? null;
  }

  get hasParent(): boolean {
    return this.#trail.length > 1;
  }

  /** Whether any sheet has been asked for yet. Their code loads only then. */
  get wanted(): boolean {
    return this.#wanted;
  }

  open(name: SheetName): void {
    this.#wanted = true;
    this.#trail = [...this.#trail, name];
  }

  back(): void {
    this.#trail = this.#trail.slice(0, -1);
  }

  close(): void {
    this.#trail = [];
  }

  /** Goes to a page once the sheet's entry has left the history, so that Back returns to the board. */
  leaveFor(address: string): void {
    this.#destination = address;
    this.close();
  }

  offerInstall(): void {
    if (install.offer === 'ios') return this.open('install');
    this.close();
    void install.prompt();
  }

  /** Makes Back close an open sheet instead of leaving the app. Call it as a component is set up. */
  followHistory(): void {
    // `leaving` covers the wait for history.back(), in which a sheet may already have opened again.
    let entry: 'none' | 'held' | 'leaving' = 'none';
    // An entry from before a reload is still in the history, and must not pass for this one.
    let mark = 0;

    $effect(() => {
      const isOpen = this.current !== null;
      const { sheet } = page.state;
      untrack(() => {
        if (entry !== 'none' && sheet !== mark) {
          const wentBack = entry === 'held';
          entry = 'none';
          if (wentBack) return this.close();
          // eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller resolves it.
          if (this.#destination) void goto(this.#destination);
          this.#destination = null;
        }
        if (isOpen && entry === 'none') {
          entry = 'held';
          pushState('', { sheet: (mark = Math.random()) });
        } else if (!isOpen && entry === 'held') {
          entry = 'leaving';
          history.back();
        }
      });
    });
    $effect(() => () => this.close());
  }
}

export const sheets = new Sheets();
