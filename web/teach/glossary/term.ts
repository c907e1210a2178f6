import { html, LitElement, nothing, unsafeCSS } from 'lit';
import styles from './term.css?inline';

/** An inline disclosure button that shows the definition of `term` below its line. */
export class GlossaryTerm extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = { term: { attribute: false }, isOpen: { state: true } };

  term: { name: string; meaning: string } | undefined;
  private isOpen = false;

  protected override render() {
    const toggleDefinition = () => {
      this.isOpen = !this.isOpen;
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || !this.isOpen) return;
      event.stopPropagation();
      toggleDefinition();
    };
    const definitionTemplate = html`<span class="meaning"><b>${this.term?.name}.</b> ${this.term?.meaning}</span>`;
    // Whitespace between the elements would be rendered before following punctuation.
    return html`<button aria-expanded=${this.isOpen} @click=${toggleDefinition} @keydown=${closeOnEscape}><slot></slot></button><span aria-live="polite">${this.isOpen ? definitionTemplate : nothing}</span>`;
  }
}

customElements.define('bias-lab-term', GlossaryTerm);
