import { html, LitElement, nothing, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BiasLab } from '../../embed/bias-lab.ts';
import { renderControl } from '../../embed/controls.ts';
import { downloadFile } from '../../figures/download.ts';
import { renderIcon } from '../../figures/icons.ts';
import type { View } from '../../framework/address.ts';
import type { OwnWork } from '../../framework/lab.ts';
import type { Control } from '../../framework/schema.ts';
import { SKIPPED_GUESS, type Snapshot } from '../../player/link/snapshot.ts';
import { writeLink } from '../../player/link/write.ts';
import type { Player } from '../../player/player.ts';
import { getOwnWork, isEntryRevealed, isGuessApplicable } from '../../player/progress/progress.ts';
import { createSnapshot, hasAnswers } from '../../player/progress/snapshots.ts';
import { getSharedEngine } from '../../player/shared-engine.ts';
import messages from '../messages/share.gen.ts';
import {
  DEFAULT_DESTINATION_BY_FORMAT,
  type Destination,
  FORMAT_BY_DESTINATION,
  type ShareFormat,
} from './destinations.ts';
import styles from './panel.css?inline';
import { captureStage } from './picture.ts';
import { getCurrentSite, isLocalSite, parseSiteAddress } from './site-address.ts';
import { createIframeSnippet, createLinkUrl, createTagSnippet, type ShareTarget } from './snippets.ts';

interface ShareSettings {
  destination: Destination;
  format: ShareFormat;
  view: View;
  asksGuess: boolean;
  site: string;
}

/** The height in pixels that a step gains when its answer is revealed. */
const ANSWER_HEIGHT = 200;

const SNIPPET_FACTORIES: Record<ShareFormat, (target: ShareTarget) => string> = {
  link: createLinkUrl,
  tag: createTagSnippet,
  iframe: createIframeSnippet,
  picture: createLinkUrl,
};

/** The dialog that exports the current step as a link, a tag, an iframe or a picture. */
class SharePanel extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = {
    settings: { state: true },
    status: { state: true },
    saveError: { state: true },
    picture: { state: true },
    height: { state: true },
  };

  private settings: ShareSettings = {
    destination: 'message',
    format: 'link',
    view: 'step',
    asksGuess: true,
    site: getCurrentSite().href,
  };
  private status = '';
  private saveError: string | undefined;
  private picture: { blob: Blob; address: string; description: string } | undefined;
  private height = 800;
  private readonly handleClose = () => this.remove();

  constructor(private readonly player: Player) {
    super();
    this.settings.asksGuess = !isEntryRevealed(player.state.progress, player.state.shownEntry);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('popstate', this.handleClose);
    if (this.picture) URL.revokeObjectURL(this.picture.address);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    addEventListener('popstate', this.handleClose);
  }

  protected override render() {
    const ownWork = getOwnWork(this.player.state.progress, this.player.state.shownEntry);
    return html`<dialog class=${ownWork ? 'small' : ''} aria-labelledby="title" @close=${this.handleClose}>
      <form method="dialog">
        <h2 id="title">${messages.title}</h2>
        <button class="quiet" aria-label=${messages.close}>${renderIcon('close')}</button>
      </form>
      ${ownWork ? this.renderOwnWork(ownWork) : this.renderShareOptions()}
    </dialog>`;
  }

  private renderOwnWork({ toFile }: OwnWork) {
    const saveFile = async () => {
      this.saveError = undefined;
      try {
        const file = await toFile(await getSharedEngine());
        downloadFile(file.name, file);
        this.player.dispatch({ type: 'markSaved' });
      } catch (error) {
        this.saveError = messages.saveFailed({
          cause: error instanceof Error ? error.message : String(error),
        });
      }
    };
    return html`<p>${messages.ownWork}</p>
      <button class="primary" @click=${saveFile}>${renderIcon('download')}${messages.saveFile}</button>
      ${this.saveError ? html`<p class="failure" role="alert">${this.saveError}</p>` : nothing}`;
  }

  private renderShareOptions() {
    const { destination, format } = this.settings;
    const shareTarget = this.getShareTarget();
    const isEmbed = format === 'tag' || format === 'iframe';
    const destinationNames = Object.fromEntries(
      Object.entries(messages.destinations).map(([key, { name }]) => [key, name]),
    );
    const { shownEntry, progress } = this.player.state;
    const hasGuess =
      shownEntry.step.guess && isGuessApplicable(progress, shownEntry) && this.view !== 'figure';
    return html`<div class="ways">
      <div class="controls">
        ${this.renderSetting('destination', { kind: 'choice', isList: true, label: messages.destination, options: destinationNames })}
        <p class="advice">${messages.destinations[destination].advice}</p>
        ${this.renderSetting('format', { kind: 'choice', ...messages.format })}
        ${isEmbed ? this.renderSetting('view', { kind: 'choice', ...messages.view }) : nothing}
        ${hasGuess ? this.renderSetting('asksGuess', { kind: 'toggle', label: messages.asksGuess }) : nothing}
        ${hasAnswers(progress) ? html`<p class="note">${messages.answersOmitted}</p>` : nothing}
        ${isLocalSite(getCurrentSite()) ? this.renderSiteField() : nothing}
        ${shareTarget ? nothing : html`<p role="alert">${messages.linkTooLong}</p>`}
        ${shareTarget && this.site ? this.renderSnippet(SNIPPET_FACTORIES[format](shareTarget)) : nothing}
      </div>
      <section class="preview" aria-labelledby="preview" tabindex="0">
        <h3 id="preview">${messages.preview}</h3>
        ${format === 'picture' && this.picture ? this.renderPicture() : shareTarget && this.renderPreview(shareTarget)}
      </section>
    </div>`;
  }

  private renderSiteField() {
    const { site } = this;
    const handleInput = (event: Event) =>
      this.updateSettings({ site: (event.target as HTMLInputElement).value });
    return html`<label class="field">${messages.site}<input inputmode="url" autocapitalize="off" spellcheck="false"
        aria-describedby="site-note" aria-invalid=${!site} .value=${this.settings.site} @input=${handleInput} /></label>
      <p id="site-note" class="note" aria-live="polite">${site ? (isLocalSite(site) ? messages.localSite : nothing) : messages.invalidSite}</p>`;
  }

  private renderSnippet(snippet: string) {
    const copySnippet = async () => {
      this.renderRoot.querySelector('textarea')?.select();
      // `navigator.clipboard` is undefined outside a secure context.
      try {
        await navigator.clipboard.writeText(snippet);
        this.status = messages.copied;
      } catch {
        this.status = messages.copyManually;
      }
    };
    return html`<label class="field">${messages.snippetLabels[this.settings.format]}
        <textarea readonly rows=${snippet.includes('\n') ? 6 : 3} .value=${snippet}></textarea>
      </label>
      <div class="buttons"><button class="primary" @click=${copySnippet}>${messages.copy}</button><span role="status">${this.status}</span></div>`;
  }

  private renderPicture() {
    const { picture, player } = this;
    if (!picture) return nothing;
    const { description } = picture;
    const savePicture = () =>
      downloadFile(`${player.lesson.id}-${player.state.shownEntry.id}.png`, picture.blob);
    return html`<img src=${picture.address} alt=${description} />
      <div class="controls">
        <div class="buttons"><button class="primary" @click=${savePicture}>${renderIcon('download')}${messages.savePicture}</button></div>
        <label class="field">${messages.description}<textarea readonly rows="3" .value=${description}></textarea></label>
      </div>`;
  }

  private renderSetting(name: keyof ShareSettings, control: Exclude<Control, { kind: 'timeline' }>) {
    const setValue = (value: unknown) => this.updateSettings({ [name]: value });
    return renderControl(control, { name, value: this.settings[name], setValue, limit: undefined });
  }

  private updateSettings(change: Partial<ShareSettings>): void {
    const { destination, format } = change;
    this.settings = { ...this.settings, ...change };
    if (destination) this.settings.format = FORMAT_BY_DESTINATION[destination];
    // The destination's advice must match the format.
    if (format && FORMAT_BY_DESTINATION[this.settings.destination] !== format)
      this.settings.destination = DEFAULT_DESTINATION_BY_FORMAT[format];
    this.status = '';
  }

  private renderPreview({ lab, step, view, query }: ShareTarget) {
    const handleReady = ({ target }: Event) => void this.measurePreview(target as BiasLab);
    return keyed(
      `${this.settings.format} ${view} ${query}`,
      html`<bias-lab inert lab=${lab} step=${step} view=${view} state=${query} .isStarted=${true} @labready=${handleReady}></bias-lab>`,
    );
  }

  /** Measures `preview` for the iframe's height, and captures it if the format is `picture`. */
  private async measurePreview(preview: BiasLab): Promise<void> {
    do await new Promise(requestAnimationFrame);
    while (preview.isPlaying);
    await preview.updateComplete;
    const stage = preview.renderRoot.querySelector<HTMLElement>('.stage');
    if (!stage || !preview.isConnected) return;
    this.height = preview.offsetHeight + (preview.isRevealed ? 0 : ANSWER_HEIGHT);
    if (this.settings.format !== 'picture') return;
    try {
      const blob = await captureStage(stage);
      const description = stage.querySelector(':scope > [aria-live]')?.textContent ?? '';
      this.picture = { blob, description, address: URL.createObjectURL(blob) };
    } catch {
      this.status = messages.pictureFailed;
    }
  }

  /** Undefined if the typed address is invalid. */
  private get site(): URL | undefined {
    const currentSite = getCurrentSite();
    return ['', currentSite.href].includes(this.settings.site.trim())
      ? currentSite
      : parseSiteAddress(this.settings.site);
  }

  private get view(): View {
    if (this.settings.format === 'picture') return 'figure';
    return ['tag', 'iframe'].includes(this.settings.format) ? this.settings.view : 'lab';
  }

  /** Settings only, for the steps that the chosen view shows. */
  private createSnapshot(): Snapshot {
    const { id, step } = this.player.state.shownEntry;
    const { shared, changes } = createSnapshot(this.player.state.progress, ['setting']);
    const isPastGuess = step.guess && (!this.settings.asksGuess || this.settings.format === 'picture');
    return {
      shared,
      changes: Object.fromEntries(
        Object.entries(changes).filter(([entryId]) => this.view === 'lab' || entryId === id),
      ),
      guesses: isPastGuess ? { [id]: SKIPPED_GUESS } : {},
    };
  }

  private getShareTarget(): ShareTarget | undefined {
    const { id: step, title } = this.player.state.shownEntry;
    const query = writeLink(this.createSnapshot());
    if (!query) return undefined;
    return {
      site: this.site ?? getCurrentSite(),
      lab: this.player.lesson.id,
      step,
      view: this.view,
      query,
      height: this.height,
      title: messages.frameTitle({ step: title }),
      linkText: messages.linkText({ step: title }),
    };
  }
}

customElements.define('bias-lab-share', SharePanel);

export function openSharePanel(player: Player): void {
  player.dispatch({ type: 'pausePlayback' });
  document.body.append(new SharePanel(player));
}
