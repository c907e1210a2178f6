import { html } from 'lit';
import type { Text } from '../../i18n/rich-text.ts';
import groupNames from './messages/groups.gen.ts';

/** In display order. */
export const GROUP_KEYS = ['b', 'a'] as const;
export type GroupKey = (typeof GROUP_KEYS)[number];

export const GROUP_INDICES = { a: 0, b: 1 };

export const getGroupClass = (key: GroupKey): string => `group-${GROUP_INDICES[key]}`;

export const renderGroupHeading = (key: GroupKey, summary: Text) =>
  html`<p class="chart-head"><strong class=${getGroupClass(key)}>${groupNames[key]}</strong><span>${summary}</span></p>`;
