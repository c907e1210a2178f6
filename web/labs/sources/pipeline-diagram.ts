import { html } from 'lit';
import { createDecoration } from '../../figures/compose.ts';
import type { Drawing } from '../../figures/figure.ts';
import { formatList } from '../../i18n/formatters.ts';
import { joinSentences } from '../../i18n/rich-text.ts';
import messages from './messages/pipeline.gen.ts';
import { getBiasKind, STAGES } from './stages.ts';
import type { Cause, State } from './state.ts';

/** The stages in one row. Highlights the stage of `currentCause` and names its kind, or else defines every kind. */
export function drawPipelineDiagram(
  currentCause: Cause | undefined,
  labelFault: State['labelFault'],
): Drawing {
  const kindNotes = STAGES.flatMap(({ stage, causes }) => {
    const kinds = causes
      .filter((cause) => !currentCause || cause === currentCause)
      .flatMap((cause) => getBiasKind(cause, labelFault) ?? [])
      .map((kind) => messages.kinds[kind]);
    return kinds.length > 0
      ? messages.kindsAtStage({ kinds: formatList(kinds), stage: messages.stages[stage] })
      : [];
  });
  return createDecoration(
    html`<div class="route">
      <ol>${STAGES.map(({ stage, causes }) => html`<li class=${currentCause && causes.includes(currentCause) ? 'current' : ''}>${messages.stages[stage]}</li>`)}</ol>
      <p class="return"><span>${currentCause ? messages.feedback.oneCause : messages.feedback.overview}</span></p>
      ${
        currentCause
          ? html`<p class="kind">${kindNotes}</p>`
          : html`<ul class="kinds">${Object.values(messages.kindDefinitions).map((definition) => html`<li>${definition}</li>`)}</ul>`
      }
    </div>`,
    joinSentences(messages.description, ...kindNotes),
  );
}
