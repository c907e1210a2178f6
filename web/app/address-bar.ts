import type { BiasLab } from '../embed/bias-lab.ts';
import { DEFAULT_QUERY, writeLink } from '../player/link/write.ts';
import { hasUnsavedWork } from '../player/progress/progress.ts';
import { createSnapshot, hasAnswers } from '../player/progress/snapshots.ts';
import { tabStore } from '../player/tab-store.ts';
import messages from './messages/site.gen.ts';
import type { Route } from './route.ts';

/** Safari throws if the history changes much more often than this. */
const THROTTLE_MS = 350;

/**
 * Keeps a lab's settings in the address. Its answers are in the tab's session, under a key that each history
 * entry records. Opening a link starts a new session. Within a session, Back and Forward only change the step,
 * so that later work is not undone.
 */
export class AddressBar {
  /** Undefined on a page that is not a lab. */
  private sessionKey: string | undefined;
  /** The fragment at the latest write. */
  private currentHash = '';
  private throttleTimer: ReturnType<typeof setTimeout> | undefined;
  private isAddressStale = false;
  private isEntryStale = false;

  constructor(
    private readonly element: BiasLab,
    private readonly onTooLong: (isTooLong: boolean) => void,
  ) {
    for (const [key, value] of history.state?.fallbackEntries ?? []) tabStore.fallbackEntries.set(key, value);
    tabStore.onFallbackChange = () => this.scheduleWrite();
    element.addEventListener('statechange', () => this.scheduleAddressWrite());
    element.addEventListener('stepchange', () => {
      this.flushWrites();
      this.writeEntry('pushState', this.createAddress());
    });
    // The URL is not rewritten on restore, unless it contains answers.
    element.onRestore = (progress) => {
      if (hasAnswers(progress) || !element.state) this.scheduleAddressWrite();
    };
    for (const type of ['click', 'beforeunload'])
      addEventListener(type, () => this.flushWrites(), { capture: true });
  }

  /** Opens a lab for the current route. */
  syncLabRoute({ page: lab, path: [step], query }: Route): void {
    const { element } = this;
    const session = element.sessions.get(lab);
    const latestKeyName = `latest-session:${lab}`;
    // Pressing Enter in the address bar clears `history.state`, but is not a new link.
    const isNewLink = query !== '' && location.hash !== this.currentHash;
    const requestedKey: string =
      history.state?.sessionKey ??
      ((!isNewLink && tabStore.read(latestKeyName)) || `${lab}:${Math.random()}`);
    const isReplacing =
      requestedKey !== session?.storageKey &&
      (!session || !hasUnsavedWork(session.player.state.progress) || confirm(messages.confirmReplaceWork));

    const sessionKey = (isReplacing ? undefined : session?.storageKey) ?? requestedKey;
    this.sessionKey = sessionKey;
    this.isAddressStale = false;
    Object.assign(element, { lab, step, sessionKey, state: isReplacing ? query : undefined });
    tabStore.write(latestKeyName, sessionKey);
    this.writeEntry('replaceState', isReplacing ? undefined : this.createAddress());
  }

  /** Records that the current route is not a lab's. */
  syncNonLabRoute(): void {
    this.sessionKey = undefined;
    this.isAddressStale = false;
    this.writeEntry('replaceState');
  }

  /** Removes the work of every lab and worksheet from the tab, and reloads the page without its query. */
  clearSessions(): void {
    tabStore.clear();
    this.sessionKey = undefined;
    this.isAddressStale = false;
    this.writeEntry('replaceState', location.hash.split('?')[0]);
    location.reload();
  }

  private createAddress(): string {
    const { lab, step, sessions } = this.element;
    const progress = sessions.get(lab)?.player.state.progress;
    const query = progress ? writeLink(createSnapshot(progress, ['setting'])) : DEFAULT_QUERY;
    this.onTooLong(!query);
    return `#/${lab}${step ? `/${step}` : ''}${query && query !== DEFAULT_QUERY ? `?${query}` : ''}`;
  }

  /** Where `sessionStorage` is blocked, the history entry persists `tabStore` across a reload. */
  private writeEntry(method: 'pushState' | 'replaceState', address?: string): void {
    history[method](
      { sessionKey: this.sessionKey, fallbackEntries: [...tabStore.fallbackEntries] },
      '',
      address,
    );
    this.currentHash = location.hash;
    this.isEntryStale = false;
  }

  private flushWrites(): void {
    if (this.isAddressStale && this.element.isConnected) {
      const [path] = location.hash.split('?');
      const [, query] = this.createAddress().split('?');
      this.writeEntry('replaceState', query ? `${path}?${query}` : path);
    } else if (this.isEntryStale) this.writeEntry('replaceState');
    this.isAddressStale = false;
  }

  private scheduleAddressWrite(): void {
    this.isAddressStale = true;
    this.scheduleWrite();
  }

  private scheduleWrite(): void {
    this.isEntryStale = true;
    if (this.throttleTimer !== undefined) return;
    this.flushWrites();
    this.throttleTimer = setTimeout(() => {
      this.throttleTimer = undefined;
      if (this.isEntryStale || this.isAddressStale) this.scheduleWrite();
    }, THROTTLE_MS);
  }
}
