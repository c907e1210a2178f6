const KEY_PREFIX = 'biaslab:';

/** Entries that `sessionStorage` refused, because it is blocked or full. */
const fallbackEntries = new Map<string, string>();

/**
 * String storage that outlasts a reload but not the tab, since the next class uses the same computer.
 * An absent key reads as the empty string.
 */
export const tabStore = {
  fallbackEntries,
  /** Called after `fallbackEntries` changes, so that the site can persist it in `history.state`. */
  onFallbackChange: undefined as (() => void) | undefined,

  read(key: string): string {
    try {
      return fallbackEntries.get(key) ?? sessionStorage.getItem(KEY_PREFIX + key) ?? '';
    } catch {
      return '';
    }
  },

  write(key: string, value: string): void {
    try {
      if (value) sessionStorage.setItem(KEY_PREFIX + key, value);
      else sessionStorage.removeItem(KEY_PREFIX + key);
      if (!fallbackEntries.delete(key)) return;
    } catch {
      fallbackEntries.set(key, value);
    }
    this.onFallbackChange?.();
  },

  clear(): void {
    fallbackEntries.clear();
    try {
      for (const key of Object.keys(sessionStorage))
        if (key.startsWith(KEY_PREFIX)) sessionStorage.removeItem(key);
    } catch {
      // Blocked storage holds no entries.
    }
  },
};
