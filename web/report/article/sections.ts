import type { Drawing } from '../../figures/figure.ts';
import { drawCertainty } from '../figures/certainty.ts';
import { drawErrors } from '../figures/errors.ts';
import { drawProxies } from '../figures/proxies.ts';
import { drawSelection } from '../figures/selection.ts';
import { drawSubgroups } from '../figures/subgroups.ts';
import { drawOutline } from '../figures/tree.ts';
import { hasErrorRates } from '../findings/groups.ts';
import { quoteValue } from '../format/values.ts';
import messages from '../messages/article.gen.ts';
import type { Report } from '../types.ts';
import { getCertaintyVerdict } from '../verdicts/certainty.ts';
import { getErrorsVerdict } from '../verdicts/errors.ts';
import { getProxiesVerdict } from '../verdicts/proxies.ts';
import { getSelectionVerdict } from '../verdicts/selection.ts';
import { getSubgroupsVerdict } from '../verdicts/subgroups.ts';
import { getTreeVerdict } from '../verdicts/tree.ts';
import type { Verdict } from '../verdicts/verdict.ts';

export type Topic = keyof typeof messages.topics;

export interface Section {
  topic: Topic;
  verdict: Verdict;
  drawing?: Drawing;
}

const buildSection = <Part>(
  topic: Topic,
  part: Part | undefined,
  getVerdict: (part: Part) => Verdict,
  drawPart: (part: Part) => Drawing | undefined,
): Section =>
  part ? { topic, verdict: getVerdict(part), drawing: drawPart(part) } : { topic, verdict: messages.notRun };

/** The verdict and the figure of each topic, in reading order. */
export function buildSections(report: Report, width: number): Section[] {
  const { study, comparisons, proxies, tree, subgroups, isProtected } = report;
  const leavesHeading = messages.leavesHeading({
    decision: quoteValue(study.decision.positiveLabel),
    isProtected,
  });
  return [
    buildSection(
      'selection',
      comparisons,
      (part) => getSelectionVerdict(study, part),
      (part) => drawSelection(study, part, width),
    ),
    buildSection('certainty', comparisons, getCertaintyVerdict, (part) =>
      drawCertainty(study, part, width, true),
    ),
    buildSection(
      'errors',
      comparisons,
      (part) => getErrorsVerdict(study, part),
      (part) =>
        hasErrorRates(part) && part.falseNegativeRate?.benchmark !== null
          ? drawErrors(study, part, width)
          : undefined,
    ),
    buildSection(
      'subgroups',
      subgroups,
      (part) => getSubgroupsVerdict(study, part),
      (part) => drawSubgroups(study, part, width),
    ),
    buildSection(
      'proxies',
      proxies,
      (part) => getProxiesVerdict(study, part),
      (part) => drawProxies(study, part, width),
    ),
    buildSection(
      'tree',
      tree,
      ({ decisionTree }) => getTreeVerdict(study, decisionTree, isProtected),
      ({ decisionTree, leafShares }) =>
        decisionTree && decisionTree.verdict !== 'noPattern'
          ? drawOutline(study, decisionTree.model, leafShares, leavesHeading)
          : undefined,
    ),
  ].filter(({ topic }) => study.groundTruth || topic !== 'errors');
}
