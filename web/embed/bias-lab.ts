import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { animateMoves, captureBounds } from '../figures/motion.ts';
import { guardRepeatedPresses } from '../figures/press-guard.ts';
import { isView, type View } from '../framework/address.ts';
import type { Figure } from '../framework/lab.ts';
import { type LabEntry, labs } from '../labs/index.ts';
import { findEntry, getAdjacentEntry, type Lesson } from '../lessons/lesson.ts';
import type { LessonSpec } from '../lessons/load-lesson.ts';
import { readLink } from '../player/link/read.ts';
import { getCurrentId, REVISIONS } from '../player/link/revisions.ts';
import type { Snapshot } from '../player/link/snapshot.ts';
import { Player } from '../player/player.ts';
import { hasUnsavedWork, type Progress } from '../player/progress/progress.ts';
import { getSettings } from '../player/progress/snapshots.ts';
import { applyChange } from '../player/progress/updates.ts';
import { getEmbedSessionKey } from '../player/session.ts';
import { holdEngine, releaseEngine } from '../player/shared-engine.ts';
import { getNextReveal, isPlaying, isRevealed } from '../player/state.ts';
import { loadAuthorTable } from './author-table.ts';
import { captureDomState } from './dom-state.ts';
import { FocusManager } from './focus-manager.ts';
import { type LessonSession, restoreProgress, saveProgress } from './lesson-session.ts';
import messages from './messages/element.gen.ts';
import { type Position, renderContents } from './navigation.ts';
import { prepareLesson } from './prepare-lesson.ts';
import { renderFailure } from './stage.ts';
import { getFigure } from './step-figure.ts';
import { renderStep } from './step-view.ts';
import styles from './styles.css?inline';

const OPENING_PROPERTIES = ['lab', 'step', 'state', 'view', 'csv', 'lessonSpec', 'isStarted'];

/** `<bias-lab lab="golf" step="grow">`. docs/embedding.md lists its attributes and events. */
export class BiasLab extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = {
    lab: {},
    step: {},
    view: {},
    csv: {},
    lessonSpec: { attribute: false },
    // Setting the same state again goes back to it.
    state: { hasChanged: (state: unknown) => state !== undefined },
    isStarted: { state: true },
    width: { state: true },
    tableEntry: { state: true },
    loadError: { state: true },
    notice: { state: true },
  };

  lab = '';
  step: string | undefined;
  view: View | undefined;
  csv: string | undefined;
  /** A lesson to play in place of `lab`. `step` is then the id of one of its items. */
  lessonSpec: LessonSpec | undefined;
  /** The query of a link. It is applied when set, and does not follow the reader. */
  state: string | undefined;
  /** True on the site. In someone else's page, the lab takes no main heading and never scrolls. */
  ownsPage = false;
  /** Set by the site: the key of the current lab's progress in the tab's store. An embed derives its own. */
  sessionKey: string | undefined;
  /** Called after a link or a stored session has replaced a lab's progress. */
  onRestore: ((progress: Progress) => void) | undefined;
  /** Set once the element has come near the screen. */
  isStarted = false;
  /** By lesson id, each lesson that has been opened in this element. */
  readonly sessions = new Map<string, LessonSession>();

  private width = 0;
  /** The entry whose figure is shown as a table, until the reader leaves it. */
  private tableEntry: object | undefined;
  private loadError: string | undefined;
  private notice: string | undefined;

  /** Properties that were set and are not yet applied. */
  private readonly pending = { state: false, table: true };
  /** Identifies the latest call of `openLesson`, until it succeeds. */
  private openingToken: object | undefined;
  private readonly stepStyleSheet = new CSSStyleSheet();
  private appliedStyles = '';
  private lastEvents: { readyPlayer?: Player; errorMessage?: string } = {};
  private readonly focusManager = new FocusManager(this);
  private hasAuthorTable = false;
  private figure: Figure | undefined;
  private observedPicture: Element | null = null;
  private readonly resizeObserver = new ResizeObserver(([entry]) => {
    this.width = Math.floor(entry?.contentRect.width ?? 0);
  });
  private readonly intersectionObserver = new IntersectionObserver(
    (entries) => {
      this.isStarted ||= entries.some(({ isIntersecting }) => isIntersecting);
    },
    { rootMargin: '300px' },
  );

  private readonly onBeforeUnload = (event: Event) => {
    const isUnsaved = [...this.sessions.values()].some(({ player }) => hasUnsavedWork(player.state.progress));
    if (isUnsaved && !this.hasAuthorTable) event.preventDefault();
  };

  /** Undefined until the lesson has opened as the attributes say. */
  get player(): Player | undefined {
    return this.openingToken ? undefined : this.renderedPlayer;
  }

  /** Whether the figure is changing by itself. */
  get isPlaying(): boolean {
    return !!this.player && isPlaying(this.player.state);
  }

  /** Whether the reader is past the shown step's guess. */
  get isRevealed(): boolean {
    return !!this.player && isRevealed(this.player.state);
  }

  private get lessonSource(): LabEntry | LessonSpec | undefined {
    return this.lessonSpec ?? labs.find(({ id }) => id === this.lab);
  }

  private get renderedPlayer(): Player | undefined {
    return this.sessions.get(this.lessonSpec ? '' : this.lab)?.player;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    holdEngine(this);
    addEventListener('beforeunload', this.onBeforeUnload);
    if (this.ownsPage) this.isStarted = true;
    else this.intersectionObserver.observe(this);
    this.requestUpdate('isStarted', false);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closePlayers();
    this.intersectionObserver.disconnect();
    this.resizeObserver.disconnect();
    this.observedPicture = null;
    releaseEngine(this);
    // The site keeps the element, and the work in it, while another of its pages is showing.
    if (!this.ownsPage) removeEventListener('beforeunload', this.onBeforeUnload);
  }

  /** Reveals what the step has yet to show, or else opens the next step. */
  advance(): void {
    if (this.player && getNextReveal(this.player.state)) this.player.dispatch({ type: 'revealNext' });
    else this.moveByOffset(1);
  }

  retreat(): void {
    this.moveByOffset(-1);
  }

  protected override firstUpdated(): void {
    guardRepeatedPresses(this);
    this.shadowRoot?.adoptedStyleSheets.splice(1, 0, this.stepStyleSheet);
  }

  protected override willUpdate(changedProperties: PropertyValues): void {
    this.pending.state ||= changedProperties.has('state');
    this.pending.table ||= changedProperties.has('csv');
    if (changedProperties.has('lab') || changedProperties.has('step')) this.notice = undefined;
    if (changedProperties.has('lessonSpec')) {
      this.closePlayers();
      this.sessions.delete('');
    }
    if (this.tableEntry !== this.renderedPlayer?.state.shownEntry) this.tableEntry = undefined;
    const isAffected = OPENING_PROPERTIES.some((name) => changedProperties.has(name));
    if (isAffected && this.isStarted && this.isConnected) void this.openLesson();
  }

  protected override update(changedProperties: PropertyValues): void {
    const picture = this.renderRoot.querySelector('.picture');
    const player = this.renderedPlayer;
    const stepStyles = player?.state.shownEntry.step.styles ?? '';
    const figure = player && getFigure(player, this.width);
    const isAnimated = picture && figure !== this.figure && !changedProperties.has('width');
    const previousPositions = isAnimated ? captureBounds(picture) : undefined;
    this.figure = figure;
    if (stepStyles !== this.appliedStyles) this.stepStyleSheet.replaceSync(stepStyles);
    this.appliedStyles = stepStyles;
    const focusedElement = this.shadowRoot?.activeElement;
    const restoreDomState = changedProperties.has('width')
      ? captureDomState(this.renderRoot as ShadowRoot)
      : undefined;
    super.update(changedProperties);
    restoreDomState?.();
    if (focusedElement && !focusedElement.isConnected && !this.shadowRoot?.activeElement)
      this.focusManager.focusFallback();
    if (picture && previousPositions) animateMoves(picture, previousPositions);
  }

  protected override updated(): void {
    const picture = this.renderRoot.querySelector('.picture');
    if (picture !== this.observedPicture && this.isConnected) {
      this.resizeObserver.disconnect();
      if (picture) this.resizeObserver.observe(picture);
      this.observedPicture = picture;
    }
    this.focusManager.applyPendingFocus(this.player?.state.shownEntry.id);
    this.emitStatusEvents();
  }

  protected override render() {
    const source = this.lessonSource;
    return html`<div class="frame ${this.ownsPage ? '' : 'guest'}" lang="en">
      ${source ? this.renderLesson(source) : renderFailure(messages.unknownLab({ id: this.lab }))}
    </div>`;
  }

  private renderLesson(source: LabEntry | LessonSpec) {
    // The tag's own content is a link to the lab elsewhere, which is useful when this copy cannot start.
    if (this.loadError)
      return html`${renderFailure(this.loadError, () => void this.openLesson())}<slot></slot>`;
    const player = this.renderedPlayer;
    const title = 'items' in source ? source.title : html`<span>${source.name}</span> ${source.question}`;
    const heading = this.ownsPage
      ? html`<h1 class="lab-title">${title}</h1>`
      : html`<p class="lab-title">${title}</p>`;
    if (!player) return html`<header class="waiting">${heading}<p>${messages.loading}</p></header>`;

    const view = isView(this.view) ? this.view : 'lab';
    const position: Position = {
      lesson: player.lesson,
      entry: player.state.shownEntry,
      goToEntry: (entry) => entry && this.goToEntry(entry.id),
    };
    return html`${view === 'lab' ? html`<header>${heading}${renderContents(position)}<slot name="tools"></slot></header>` : nothing}
      ${this.notice ? html`<p class="link-notice" role="alert">${this.notice}</p>` : nothing}
      ${renderStep({
        player,
        position,
        view,
        width: this.width,
        showsTable: !!this.tableEntry,
        toggleTable: () => {
          this.tableEntry = this.tableEntry ? undefined : position.entry;
        },
        showNotice: (message) => {
          this.notice = message;
        },
        hasNextLabLink: this.ownsPage && source !== labs.at(-1),
      })}
      ${view === 'lab' ? nothing : html`<slot class="way-back"></slot>`}`;
  }

  private emitEvent(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail: { lab: this.lab, ...detail } }));
  }

  private emitStatusEvents(): void {
    const { player } = this;
    if (player?.state.result && this.width > 0 && this.lastEvents.readyPlayer !== player) {
      this.lastEvents.readyPlayer = player;
      this.emitEvent('labready', { step: player.state.shownEntry.id });
    }
    const message = this.renderRoot.querySelector('.failure p')?.textContent ?? this.notice;
    if (message && message !== this.lastEvents.errorMessage) this.emitEvent('laberror', { message });
    this.lastEvents.errorMessage = message;
  }

  private moveByOffset(offset: number): void {
    const { player } = this;
    const entry = player && getAdjacentEntry(player.lesson, player.state.requestedEntry, offset);
    if (entry) this.goToEntry(entry.id);
  }

  private goToEntry(entryId: string): void {
    // The chapter menu changes on every arrow key, so it must keep the focus.
    const isFromMenu = this.shadowRoot?.activeElement instanceof HTMLSelectElement;
    if (!isFromMenu) this.focusManager.requestFocus(entryId, 'h2');
    this.step = entryId;
    this.emitEvent('stepchange', { step: entryId });
  }

  private async openLesson(): Promise<void> {
    const source = this.lessonSource;
    if (!source) return;
    const token = {};
    this.openingToken = token;
    this.closePlayers();
    try {
      const loadedLesson = await prepareLesson(source);
      const lesson = this.sessions.get(loadedLesson.id)?.player.lesson ?? loadedLesson;
      const entryId = this.step || undefined;
      const query = this.pending.state ? this.state : undefined;
      const link = query ? await readLink({ lesson, entryId }, query) : undefined;
      const file = this.pending.table ? await loadAuthorTable(this) : undefined;
      if (this.openingToken !== token || !this.isConnected) return;
      if (file && !lesson.lab?.loadAuthorTable)
        throw new Error(messages.takesNoTable({ lab: 'items' in source ? source.title : source.name }));

      const isFirstOpen = !this.sessions.has(lesson.id);
      const session = this.sessions.get(lesson.id) ?? this.createSession(lesson);
      if (isFirstOpen || typeof query === 'string') {
        this.notice = typeof link === 'string' ? messages.link[link] : undefined;
        this.restoreSession(session, typeof link === 'string' ? undefined : link, isFirstOpen);
      }
      const tableEntryId = file && this.applyAuthorTable(session.player, file);
      Object.assign(this.pending, { state: false, table: false });
      this.loadError = undefined;
      this.openingToken = undefined;
      const revisions = REVISIONS.map((byLab) => byLab[lesson.id] ?? {});
      session.player.dispatch({
        type: 'open',
        entryId: entryId ? getCurrentId(entryId, revisions) : tableEntryId,
        skipsGuess: this.view === 'figure',
      });
    } catch (error) {
      if (this.openingToken === token)
        this.loadError = error instanceof Error ? error.message : String(error);
    }
  }

  /** Returns the id of the entry that takes `file`. */
  private applyAuthorTable({ lesson, state, dispatch }: Player, file: File): string | undefined {
    const table = lesson.lab?.loadAuthorTable?.(file, (name) => this.getAttribute(name) ?? undefined);
    const entry = findEntry(lesson, table?.step);
    if (!table || !entry) return undefined;
    dispatch({ type: 'replaceProgress', progress: applyChange(state.progress, entry, table.change) });
    this.hasAuthorTable = true;
    return entry.id;
  }

  private restoreSession(session: LessonSession, link: Snapshot | undefined, isFirstOpen: boolean): void {
    const { ownsPage } = this;
    if (ownsPage) session.storageKey = this.sessionKey;
    // The Share panel's preview is inert, and must show only what its link holds.
    else if (isFirstOpen && !this.inert) session.storageKey = getEmbedSessionKey(this);
    restoreProgress(session, link, { ownsPage, readsStore: ownsPage || isFirstOpen });
    this.onRestore?.(session.player.state.progress);
  }

  private createSession(lesson: Lesson): LessonSession {
    const player: Player = new Player(lesson, {
      onUpdate: () => this.requestUpdate(),
      onGuess: (optionId) => {
        const { shownEntry, progress } = player.state;
        this.focusManager.requestFocus(shownEntry.id, '.verdict');
        const answers = progress.guesses.get(shownEntry.id)?.answers;
        this.emitEvent('guess', { step: shownEntry.id, picked: optionId ?? null, answers });
      },
      onChange: () => {
        const { shownEntry, progress } = player.state;
        saveProgress(session, this.ownsPage);
        this.emitEvent('statechange', { step: shownEntry.id, values: getSettings(progress, shownEntry) });
      },
    });
    const session = { player };
    this.sessions.set(lesson.id, session);
    return session;
  }

  private closePlayers(): void {
    for (const { player } of this.sessions.values()) player.dispatch({ type: 'close' });
  }
}

customElements.define('bias-lab', BiasLab);
