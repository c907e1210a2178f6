import { noChange, render } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Text } from '../../i18n/rich-text.ts';
import terms from '../messages/terms.gen.ts';
import { GlossaryTerm } from './term.ts';

/** Replaces the first `<term-…>` tag of each glossary term in `root` with a `GlossaryTerm`. */
function activateTerms(root: HTMLElement): void {
  for (const [id, term] of Object.entries(terms)) {
    const marker = root.querySelector(`[data-term="${id}"]`);
    marker?.replaceWith(Object.assign(new GlossaryTerm(), { term, textContent: marker.textContent }));
  }
}

/** Lit must find its own nodes unchanged, so `text` is rendered off screen and a copy is modified. */
class GlossaryDirective extends Directive {
  private readonly template = document.createElement('span');
  private renderedHtml: string | undefined;

  render(text: Text | undefined) {
    render(text, this.template);
    if (this.template.innerHTML === this.renderedHtml) return noChange;
    this.renderedHtml = this.template.innerHTML;
    const templateClone = this.template.cloneNode(true) as HTMLElement;
    activateTerms(templateClone);
    return templateClone;
  }
}

/** Prose in which each tagged glossary term opens its definition. */
export const renderWithGlossary = directive(GlossaryDirective);
