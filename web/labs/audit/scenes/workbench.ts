import { html, nothing } from 'lit';
import type { Candidate, Choice, DecisionTree, TreeNode } from '../../../engine/api.ts';
import { getBranchIndices } from '../../../engine/tree-paths.ts';
import { formatPercent } from '../../../figures/rate-format.ts';
import { drawAdaptiveTree } from '../../../figures/tree/adaptive-tree.ts';
import { drawTree } from '../../../figures/tree/tree.ts';
import { formatDecimal } from '../../../i18n/formatters.ts';
import { formatExactNumber } from '../../../i18n/number-format.ts';
import { isRequestError } from '../../../import/error.ts';
import { getTreeLabels } from '../../../report/figures/tree.ts';
import { trainDecisionTree } from '../../../report/findings/tree.ts';
import { memoizeByOwner } from '../../../report/memoize.ts';
import { getTreeVerdict } from '../../../report/verdicts/tree.ts';
import type { Verdict } from '../../../report/verdicts/verdict.ts';
import { renderMenu } from '../../../scenes/reading/inputs.ts';
import { renderButton } from '../../../scenes/trees/buttons.ts';
import { listUnplannedNodes } from '../../../scenes/trees/training.ts';
import furtherMessages from '../messages/further.gen.ts';
import { renderColumnChecklist } from '../questions/columns.ts';
import { createStudyScene } from './study-scene.ts';

const messages = furtherMessages.workbench;

interface EditableTree extends DecisionTree {
  /** Undefined if the learner chose the splits. */
  plan: readonly Choice[] | undefined;
  /** The leaf that the next manual split applies to. */
  selectedLeaf: TreeNode | undefined;
  /** The possible splits of `selectedLeaf`, by descending gain. */
  candidates: Candidate[];
}

function formatCandidate({ feature, threshold, date, gain }: Candidate): string {
  const values = { feature, gain: formatDecimal(gain, 3) };
  return threshold === undefined
    ? messages.categorySplit(values)
    : messages.thresholdSplit({ ...values, threshold: date ?? formatExactNumber(threshold) });
}

const getAccuracyVerdict = ({ model, accuracy, baseline }: DecisionTree): Verdict => ({
  headline: messages.headline({
    leafCount: model.leaves,
    accuracy: formatPercent(accuracy.value),
    rowCount: accuracy.total,
  }),
  detail: messages.detail({
    trainingAccuracy: formatPercent(model.accuracy),
    baseline: formatPercent(baseline.value),
  }),
});

/** A tree on the open table, either learned with the user's settings or built manually. */
export const workbenchScene = createStudyScene<EditableTree | undefined>({
  async analyzeStudy({ engine }, { study, state }) {
    const { depth, criterion } = state;
    const trainWithPlan = async (plan: readonly Choice[] | undefined) => {
      const settings = { criterion, plan, maxDepth: plan ? undefined : depth };
      return {
        plan,
        tree: await memoizeByOwner(study, settings, () => trainDecisionTree(engine, study, settings)),
      };
    };
    // A later answer may have removed a column or a branch that `plan` names.
    const trainLongestValidPrefix = (plan: readonly Choice[]): ReturnType<typeof trainWithPlan> =>
      trainWithPlan(plan).catch((error) =>
        isRequestError(error) && plan.length > 0
          ? trainLongestValidPrefix(plan.slice(0, -1))
          : Promise.reject(error),
      );
    const { plan, tree } = await (state.plan
      ? trainLongestValidPrefix(state.plan)
      : trainWithPlan(undefined));
    if (!tree) return undefined;
    const splittableLeaves = listUnplannedNodes(tree.model);
    const selectedLeaf =
      splittableLeaves.find(({ id }) => getBranchIndices(tree.model, id).join() === state.pile?.join()) ??
      splittableLeaves[0];
    const candidates = selectedLeaf ? await engine.candidates(tree.model, selectedLeaf.id) : [];
    return {
      ...tree,
      plan,
      selectedLeaf,
      candidates: candidates.toSorted((first, second) => second.gain - first.gain),
    };
  },
  title: messages.figureTitle,
  getVerdict: ({ study, result }) => (result ? getAccuracyVerdict(result) : getTreeVerdict(study, undefined)),

  renderControls({ study, result, questionContext, setState }) {
    const featureChecklist = renderColumnChecklist(questionContext, study, 'features', study.features);
    if (!result) return featureChecklist;
    const { plan, selectedLeaf, model, candidates } = result;
    const setPlan = (nextPlan: readonly Choice[] | null) => setState({ plan: nextPlan, pile: null });
    if (!plan)
      return html`<div class="buttons">${renderButton(messages.buildManually, true, () => setPlan([]), true)}</div>${featureChecklist}`;
    const splitLeaf = (feature: string) =>
      selectedLeaf && setPlan([...plan, { path: getBranchIndices(model, selectedLeaf.id), feature }]);
    const options = candidates.map((candidate) => [candidate.feature, formatCandidate(candidate)] as const);
    return html`${selectedLeaf && options.length > 0 ? renderMenu(messages.splitMenu({ personCount: selectedLeaf.rows }), options, undefined, splitLeaf) : nothing}
      <div class="buttons">
        ${renderButton(messages.undo, plan.length > 0, () => setPlan(plan.slice(0, -1)))}
        ${renderButton(messages.useLearner, true, () => setPlan(null))}
      </div>`;
  },

  drawResult({ study, result, state, width, setState }) {
    if (!result) return undefined;
    const { model, plan, selectedLeaf } = result;
    const figure = { model, labels: getTreeLabels(study), width };
    if (!plan) return drawAdaptiveTree(figure, state.viewpoint, setState);
    const createSelectAction = (node: TreeNode) => ({
      isPressed: node === selectedLeaf,
      onActivate: () => setState({ pile: getBranchIndices(model, node.id) }),
    });
    return drawTree({
      ...figure,
      isHighlighted: (node) => node === selectedLeaf,
      getAction: (node) => (listUnplannedNodes(model).includes(node) ? createSelectAction(node) : undefined),
    });
  },
});
