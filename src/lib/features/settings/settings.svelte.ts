import { Signal } from '$lib/signal';
import { StoredDocument } from '$lib/storage/document';
import type { Saver } from '$lib/storage/saver';
import { DEFAULT_SETTINGS, SETTINGS, settingsIn, withChange } from '$lib/storage/settings';
import type { Settings, StoredSettings } from '$lib/storage/settings';

export type { Settings };

/** Release f58ca1d kept a second local copy here, which may hold a setting that the first lacks. */
const OLD_COPY = 'settings-whole';

/** The player's settings, kept the same as what is stored. */
export class SettingsStore {
  readonly liveVerdictChanged = new Signal();
  readonly #saver: Saver;
  readonly #document: StoredDocument<StoredSettings>;
  #current: Settings = $state.raw(DEFAULT_SETTINGS);

  constructor(saver: Saver) {
    this.#saver = saver;
    this.#document = new StoredDocument(saver, SETTINGS, {
      onChange: (stored) => {
        const before = this.#current;
        this.#current = settingsIn(stored);
        if (stored.liveVerdict !== before.liveVerdict) this.liveVerdictChanged.send();
      },
    });
  }

  get current(): Settings {
    return this.#current;
  }

  update(change: Partial<Settings>): void {
    this.readLocal();
    this.#document.write(withChange(this.#document.value, change, this.#saver.clock.now()));
  }

  readLocal(): void {
    this.#document.readLocal();
    const { device } = this.#saver;
    const source = { store: 'local', checked: [] } as const;
    const old = device.readLocal(OLD_COPY, (raw) => SETTINGS.read(raw, source));
    if (!old) return;
    // The old copy goes first, which makes room for the joined one.
    device.setLocal(OLD_COPY, undefined);
    this.#document.write(SETTINGS.join(this.#document.value ?? old, old));
  }

  refresh(): Promise<void> {
    this.readLocal();
    return this.#document.refresh();
  }
}

/** Keeps up what the script in app.html sets before the first paint. Call it as a component is set up. */
export function followTheme(settings: SettingsStore): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let systemIsDark: boolean = $state(system.matches);
  system.onchange = () => (systemIsDark = system.matches);

  $effect(() => {
    const { theme, fourColour, largePrint, highContrast, animation } = settings.current;
    const root = document.documentElement;
    const wanted = {
      theme: theme === 'system' ? (systemIsDark ? 'dark' : 'light') : theme,
      deck: fourColour ? 'four-colour' : undefined,
      print: largePrint ? 'large' : undefined,
      contrast: highContrast ? 'high' : undefined,
      motion: animation === 'off' ? 'off' : undefined,
    };
    const changes = Object.entries(wanted).filter(([name, value]) => root.dataset[name] !== value);
    for (const [name, value] of changes) {
      if (value) root.dataset[name] = value;
      else delete root.dataset[name];
    }
    if (changes.length === 0) return;
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', table.trim());
  });
}
