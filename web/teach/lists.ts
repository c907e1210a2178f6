import { html } from 'lit';
import type { Text } from '../i18n/rich-text.ts';

export const renderBulletList = (items: Record<string, Text>) =>
  html`<ul class="bullets">${Object.values(items).map((item) => html`<li>${item}</li>`)}</ul>`;

export const renderDefinitionList = (entries: [term: Text, definition: Text][]) =>
  html`<dl class="pairs">${entries.map(([term, definition]) => html`<div><dt>${term}</dt><dd>${definition}</dd></div>`)}</dl>`;
