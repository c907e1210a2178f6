import { html, nothing } from 'lit';
import { renderSwitch } from '../../../figures/controls.ts';
import { drawAdaptiveTree } from '../../../figures/tree/adaptive-tree.ts';
import { drawCertainty } from '../../../report/figures/certainty.ts';
import { drawErrors } from '../../../report/figures/errors.ts';
import { drawProxies } from '../../../report/figures/proxies.ts';
import { drawSelection } from '../../../report/figures/selection.ts';
import { drawSubgroups } from '../../../report/figures/subgroups.ts';
import { getTreeLabels } from '../../../report/figures/tree.ts';
import { compareGroups, hasErrorRates } from '../../../report/findings/groups.ts';
import { findProxies } from '../../../report/findings/proxies.ts';
import { findSubgroups } from '../../../report/findings/subgroups.ts';
import { getDefaultTree } from '../../../report/findings/tree.ts';
import { getCertaintyVerdict } from '../../../report/verdicts/certainty.ts';
import { getErrorsVerdict } from '../../../report/verdicts/errors.ts';
import { getProxiesVerdict } from '../../../report/verdicts/proxies.ts';
import { getSelectionVerdict } from '../../../report/verdicts/selection.ts';
import { getSubgroupsVerdict } from '../../../report/verdicts/subgroups.ts';
import { getTreeVerdict } from '../../../report/verdicts/tree.ts';
import questionMessages from '../messages/questions.gen.ts';
import messages from '../messages/story.gen.ts';
import {
  renderColumnChecklist,
  renderGroundTruthQuestions,
  renderMainQuestions,
} from '../questions/columns.ts';
import { renderGroupEditor } from '../questions/groups.ts';
import { createStudyScene } from './study-scene.ts';

// One scene for each section of the report.

export const selectionScene = createStudyScene({
  analyzeStudy: ({ engine }, { study }) => compareGroups(engine, study),
  title: messages.selection.figureTitle,
  getVerdict: ({ study, result }) => getSelectionVerdict(study, result),
  drawResult: ({ study, result, width }) => drawSelection(study, result, width),
  renderControls: ({ questionContext }) => renderMainQuestions(questionContext),
});

export const certaintyScene = createStudyScene({
  analyzeStudy: ({ engine }, { study }) => compareGroups(engine, study),
  title: messages.certainty.figureTitle,
  getVerdict: ({ result }) => getCertaintyVerdict(result),
  drawResult: ({ study, result, width }) => drawCertainty(study, result, width),
  renderControls: ({ questionContext }) => html`${renderGroupEditor(questionContext)}`,
});

export const errorsScene = createStudyScene({
  analyzeStudy: ({ engine }, { study }) => compareGroups(engine, study),
  title: messages.errors.figureTitle,
  getVerdict: ({ study, result }) =>
    study.groundTruthPrompt
      ? { headline: study.groundTruthPrompt, detail: '' }
      : getErrorsVerdict(study, result),
  drawResult: ({ study, result, width }) =>
    hasErrorRates(result) ? drawErrors(study, result, width) : undefined,
  renderControls: ({ questionContext }) => renderGroundTruthQuestions(questionContext),
});

export const proxiesScene = createStudyScene({
  analyzeStudy: ({ engine }, { study }) => findProxies(engine, study),
  title: messages.proxies.figureTitle,
  getVerdict: ({ study, result }) => getProxiesVerdict(study, result),
  drawResult: ({ study, result, width }) => drawProxies(study, result, width),
  renderControls: ({ study, questionContext }) =>
    renderColumnChecklist(questionContext, study, 'features', study.features),
});

export const treeScene = createStudyScene({
  analyzeStudy: ({ engine }, { study }) => getDefaultTree(engine, study),
  title: messages.tree.figureTitle,
  getVerdict: ({ study, result }) => getTreeVerdict(study, result),
  drawResult: ({ study, result, state, width, setState }) =>
    result &&
    drawAdaptiveTree({ model: result.model, labels: getTreeLabels(study), width }, state.viewpoint, setState),
  renderControls: ({ study, questionContext }) =>
    renderColumnChecklist(questionContext, study, 'features', study.features),
});

export const subgroupsScene = createStudyScene({
  analyzeStudy: ({ engine }, { study, state }) =>
    findSubgroups(engine, study, { isAmongDeserving: state.isAmongDeserving }),
  title: messages.subgroups.figureTitle,
  getVerdict: ({ study, result, state }) => getSubgroupsVerdict(study, result, state.isAmongDeserving),
  drawResult: ({ study, result, width }) => drawSubgroups(study, result, width),
  renderControls({ study, result, questionContext, state, setState }) {
    const setAmongDeserving = (isAmongDeserving: boolean) => setState({ isAmongDeserving });
    return html`${renderColumnChecklist(questionContext, study, 'traits', result.searchedColumns)}
    ${study.groundTruth ? renderSwitch(questionMessages.amongDeserving, state.isAmongDeserving, setAmongDeserving) : nothing}`;
  },
});
