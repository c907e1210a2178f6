// Scenes in which the reader edits a trained model.
import type { Coefficient, TreeModel, TreeNode } from '../../engine/api.ts';
import { stackDrawings } from '../../figures/compose.ts';
import { drawContributionChart } from '../../figures/contribution-chart.ts';
import { drawTree } from '../../figures/tree/tree.ts';
import type { Scene } from '../../framework/lab.ts';
import { formatCount, formatSigned } from '../../i18n/formatters.ts';
import { capitalizeValue, formatColumnName } from '../../scenes/cases/display-names.ts';
import { compareStacks, type StackComparison } from '../../scenes/remedies/comparison.ts';
import { drawDecisionChanges } from '../../scenes/remedies/group-drawings.ts';
import { drawScores } from '../../scenes/remedies/metric-drawings.ts';
import { evaluateStack, type Trial } from '../../scenes/remedies/trial.ts';
import messages from './messages/corrections.gen.ts';
import { loadSetup } from './scenes.ts';
import type { State } from './state.ts';

const { figures } = messages;

const MAX_JOB_COUNT = 4;

export const treeLabels = {
  yes: figures.tree.yes,
  no: figures.tree.no,
  formatRowCount: formatCount,
  getFeatureName: formatColumnName,
};

export interface LeafCorrectionView extends StackComparison {
  /** With the reader's corrections applied. */
  tree: TreeModel;
}

const isInvertedLeaf = ({ id, children }: TreeNode, { turnedLeaves }: State) =>
  children.length === 0 && turnedLeaves.includes(id);

export const leafCorrectionScene: Scene<State, LeafCorrectionView> = {
  async computeView(engine, state) {
    const setup = { ...(await loadSetup(engine, state)), learner: 'tree', maxDepth: 3 } as const;
    const baselineTree = (await evaluateStack(engine, setup, {})).model.base as TreeModel;
    const nodes = baselineTree.nodes.map((node) =>
      isInvertedLeaf(node, state) ? { ...node, decision: !node.decision } : node,
    );
    const leaves = nodes
      .filter((node) => isInvertedLeaf(node, state))
      .map(({ id, decision }) => ({ leaf: id, decision }));
    return { ...(await compareStacks(engine, setup, { leaves })), tree: { ...baselineTree, nodes } };
  },
  drawFigure({ state, view, width, setState }) {
    const toggleLeaf = (id: number) =>
      setState(({ turnedLeaves }) => ({
        turnedLeaves: turnedLeaves.includes(id)
          ? turnedLeaves.filter((leafId) => leafId !== id)
          : [...turnedLeaves, id],
      }));
    const tree = drawTree({
      model: view.tree,
      labels: treeLabels,
      width,
      height: 330,
      isHighlighted: (node) => isInvertedLeaf(node, state),
      getAction: (node) =>
        node.children.length === 0
          ? { onActivate: () => toggleLeaf(node.id), isPressed: isInvertedLeaf(node, state) }
          : undefined,
    });
    return {
      title: figures.tree.title,
      source: view.case.messages.source,
      ...stackDrawings(tree, drawScores(view, 'recorded')),
    };
  },
};

const getCoefficients = ({ model: { base } }: Trial): readonly Coefficient[] =>
  base?.model === 'logistic' ? base.coefficients : [];

export const coefficientCorrectionScene: Scene<State, StackComparison> = {
  async computeView(engine, state) {
    const setup = { ...(await loadSetup(engine, state)), learner: 'logistic' } as const;
    const percentages: Record<string, number> = { gender: state.genderKept, career_gap: state.gapKept };
    const coefficients = getCoefficients(await evaluateStack(engine, setup, {})).flatMap(
      ({ feature, value, coefficient }) => {
        const percentage = percentages[feature] ?? 100;
        return percentage === 100 ? [] : { feature, value, coefficient: (coefficient * percentage) / 100 };
      },
    );
    return compareStacks(engine, setup, { coefficients });
  },
  drawFigure({ view, width }) {
    const { title, heading, amountColumn, woman, careerGap, job } = figures.coefficients;
    const findCoefficients = (name: string) =>
      getCoefficients(view.current).filter(({ feature }) => feature === name);
    const createEditableBars = (feature: string, label: string) =>
      findCoefficients(feature).map(({ coefficient }) => ({ label, amount: coefficient, isCurrent: true }));
    const jobBars = findCoefficients('job_title')
      .sort((first, second) => Math.abs(second.coefficient) - Math.abs(first.coefficient))
      .slice(0, MAX_JOB_COUNT)
      .map(({ value = '', versus = '', coefficient }) => ({
        label: job({ job: capitalizeValue(value), referenceJob: versus }),
        amount: coefficient,
      }));
    return {
      title,
      source: view.case.messages.source,
      ...stackDrawings(
        drawContributionChart({
          heading,
          head: [figures.contributionHead, amountColumn],
          format: (amount) => formatSigned(amount, 1),
          directionLabels: view.case.messages,
          bars: [
            ...createEditableBars('gender', woman),
            ...createEditableBars('career_gap', careerGap),
            ...jobBars,
          ],
          minExtent: 2.5,
        }),
        drawScores(view, 'recorded'),
        drawDecisionChanges(view, width, 2),
      ),
    };
  },
};
