import { html } from 'lit';
import type { Candidate } from '../../engine/api.ts';
import type { Text } from '../../framework/lab.ts';
import type { Subject } from './subject.ts';

/** Uses `aria-disabled`, because a button with `disabled` loses the keyboard focus. */
export const renderButton = (label: Text, isEnabled: boolean, handleClick: () => void, isPrimary = false) =>
  html`<button class=${isPrimary ? 'action' : 'quiet'} aria-disabled=${!isEnabled} @click=${() => isEnabled && handleClick()}>${label}</button>`;

/** For a button that keeps its label while its target changes. See `guardRepeatedPresses`. */
export const renderSinglePress = (content: Text) => html`<span data-single-press>${content}</span>`;

/** One button for each candidate feature. */
export const renderFeatureButtons = (
  subject: Subject,
  label: string,
  candidates: Candidate[],
  selectFeature: (feature: string) => void,
) =>
  html`<fieldset class="control"><legend>${label}</legend><div class="buttons questions" data-single-press>
    ${candidates.map(({ feature }) => renderButton(subject.messages.getFeatureName(feature), true, () => selectFeature(feature), true))}
  </div></fieldset>`;
