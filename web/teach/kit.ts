import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { CachedEngine } from '../framework/cached-engine.ts';
import { createKitAddress } from './addresses.ts';
import { createCarePage } from './care/page.ts';
import { createGlossaryPage } from './glossary/page.ts';
import { createHomePage } from './home.ts';
import styles from './kit.css?inline';
import messages from './messages/kit.gen.ts';
import type { Page } from './page.ts';
import { createPlanPage } from './plans/page.ts';
import { createSourcesPage } from './sources/page.ts';
import { createKeyPage } from './worksheets/key-page.ts';
import { createWorksheetPage } from './worksheets/page.ts';

const createErrorPage = (message: string): Page => ({
  title: messages.errorTitle,
  body: html`<p role="alert">${message}</p>`,
});

/** The teacher's kit. `path` holds the segments of the address after `#/teach`. */
export class TeacherKit extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = { path: { attribute: false }, page: { state: true } };

  path: string[] = [];
  getEngine: (() => Promise<CachedEngine>) | undefined;
  private page: Page | undefined;
  private address: string | undefined;

  protected override willUpdate(): void {
    const address = createKitAddress(...this.path.filter(Boolean));
    if (address !== this.address) void this.openPage(address);
  }

  protected override render() {
    const { page } = this;
    const renderSectionLink = ([section, label]: [string, string]) => {
      const address = section === 'home' ? createKitAddress() : createKitAddress(section);
      return html`<a href=${address} aria-current=${address === this.address ? 'page' : nothing}>${label}</a>`;
    };
    const renderArticle = ({ subtitle, title, body }: Page) => html`<article>
      ${subtitle ? html`<p class="kind">${subtitle}</p>` : nothing}
      <h1 tabindex="-1">${title}</h1>
      ${body}
    </article>`;
    return html`<div class="tools">
        <nav aria-label=${messages.name}>${Object.entries(messages.sections).map(renderSectionLink)}</nav>
        <button aria-disabled=${!page} @click=${() => page && print()}>${messages.print}</button>
      </div>
      ${page ? keyed(page, renderArticle(page)) : html`<p role="status">${messages.loading}</p>`}`;
  }

  protected override updated(changedProperties: PropertyValues): void {
    if (!changedProperties.has('page') || !this.page) return;
    const { title, subtitle } = this.page;
    document.title = subtitle
      ? messages.documentTitleWithSubtitle({ title, subtitle })
      : messages.documentTitle({ title });
    this.renderRoot.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private async openPage(address: string): Promise<void> {
    this.address = address;
    this.page = undefined;
    const page = await this.createPage(this.path).catch((error: Error) => createErrorPage(error.message));
    if (address === this.address) this.page = page ?? createErrorPage(messages.pageNotFound);
  }

  private async createPage([section = '', id = '', seed = '1']: string[]): Promise<Page | undefined> {
    switch (section) {
      case '':
        return createHomePage();
      case 'plan':
        return createPlanPage(id);
      case 'worksheet':
        return createWorksheetPage(id, seed);
      case 'key':
        return this.getEngine && createKeyPage(id, seed, await this.getEngine());
      case 'care':
        return createCarePage();
      case 'glossary':
        return createGlossaryPage();
      case 'sources':
        return createSourcesPage();
      default:
        return undefined;
    }
  }
}

customElements.define('bias-lab-kit', TeacherKit);
