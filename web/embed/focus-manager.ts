/** Moves the keyboard focus, and the scroll position, as the element renders. */
export class FocusManager {
  private pendingTarget: { entryId: string; selector: string } | undefined;

  constructor(private readonly host: HTMLElement & { ownsPage: boolean }) {}

  /** Sets what takes the focus once the entry `entryId` is shown. */
  requestFocus(entryId: string, selector: 'h2' | '.verdict'): void {
    this.pendingTarget = { entryId, selector };
  }

  /** Call this when the focused control has been removed. */
  focusFallback(): void {
    const fallback = ['[data-takes-focus]', '.panel', 'h2']
      .map((selector) => this.findElement(selector))
      .find(Boolean);
    fallback?.focus({ preventScroll: true });
  }

  applyPendingFocus(shownEntryId: string | undefined): void {
    if (!this.pendingTarget || this.pendingTarget.entryId !== shownEntryId) return;
    const { host } = this;
    const { selector } = this.pendingTarget;
    this.pendingTarget = undefined;
    // An embed takes the focus only from itself, and never scrolls the page.
    if (!host.ownsPage && !host.shadowRoot?.activeElement) return;
    const target = this.findElement(selector);
    target?.focus({ preventScroll: true });
    if (!host.ownsPage) return;
    if (selector === 'h2' && host.getBoundingClientRect().top < 0) host.scrollIntoView();
    // On a phone, the figure that answers a guess is below the viewport.
    const isFigureBelow = (this.findElement('.picture')?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    if (selector === '.verdict' && isFigureBelow) target?.scrollIntoView();
  }

  private findElement(selector: string) {
    return this.host.shadowRoot?.querySelector<HTMLElement>(selector);
  }
}
