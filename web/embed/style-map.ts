import { noChange } from 'lit';
import { type AttributePart, Directive, directive } from 'lit/directive.js';

type Styles = Record<string, string | number | null | undefined>;

const toKebabCase = (name: string) =>
  name.includes('-') ? name : name.replace(/[A-Z]/g, '-$&').toLowerCase();

/**
 * Replaces Lit's `styleMap` (see vite.config.ts). That one writes the style attribute on first render, which
 * a content security policy without 'unsafe-inline' refuses. Every policy allows `setProperty`.
 */
class StyleMap extends Directive {
  private previousStyles: Styles = {};

  render(_: Styles) {
    return noChange;
  }

  override update({ element: { style } }: AttributePart, [styles]: [Styles]) {
    for (const name of Object.keys({ ...this.previousStyles, ...styles }))
      style.setProperty(toKebabCase(name), String(styles[name] ?? ''));
    this.previousStyles = styles;
    return noChange;
  }
}

export const styleMap = directive(StyleMap);
