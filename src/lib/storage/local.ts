/** localStorage, which may be missing, barred or full: none of that may stop a game. */

const PREFIX = 'open-castle:';

/** Keys whose values must stay as they are. `setLocal` refuses them. */
export const sealed = new Set<string>();

/** The value under the key: undefined if there is none, and the bare text if it is not JSON. */
export function getLocal(key: string): unknown {
  let text: string | null = null;
  try {
    text = localStorage.getItem(PREFIX + key);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text ?? undefined;
  }
}

/** Stores the value, or removes the key for undefined, and says whether that worked. */
export function setLocal(key: string, value: unknown): boolean {
  if (sealed.has(key)) return false;
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes the key. */
export function watchLocal(key: string, onChange: () => void): void {
  window.addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) onChange();
  });
}
