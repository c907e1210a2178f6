import { stackDrawings } from '../../../figures/compose.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import type { Scene } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { drawNotices, drawSubjectTree } from '../../../scenes/trees/drawings.ts';
import type { Edit } from '../../../scenes/trees/edit-log.ts';
import type { Subject } from '../../../scenes/trees/subject.ts';
import { listUsedFeatures, trainOnSubject } from '../../../scenes/trees/training.ts';
import type { EvaluatedTree } from '../../../scenes/trees/views.ts';
import screenerMessages from '../messages/screener.gen.ts';
import type { State } from '../state.ts';
import { formatFeatureList, hiring } from '../subject.ts';
import { CV_FEATURES, generateCvs } from './judge.ts';

export interface ReaderTree extends EvaluatedTree {
  subject: Subject;
  /** `example` if the reader has judged no CV, so that every label is the invented screener's. */
  labelSource: 'reader' | 'example';
  /** The number of CVs excluded from training because they timed out or are not yet judged. */
  excludedCount: number;
}

const { readerTree: messages, source } = screenerMessages;

/** Trains on the reader's verdicts alone, never mixed with invented labels. `edits` apply to the judged rows. */
export async function trainReaderTree(
  engine: CachedEngine,
  state: State,
  edits: Edit[] = [],
): Promise<ReaderTree> {
  const cvs = await generateCvs(engine);
  const judgedRows = cvs.flatMap((row, index) => {
    const verdict = state.verdicts[index];
    return typeof verdict === 'boolean' ? [{ ...row, passed: verdict ? 'yes' : 'no' }] : [];
  });
  const labelSource = judgedRows.length > 0 ? 'reader' : 'example';
  const rows = labelSource === 'reader' ? judgedRows : cvs;
  const subject: Subject = {
    ...hiring,
    id: 'reader',
    rows,
    features: CV_FEATURES,
    messages: { ...hiring.messages, ...messages.legend[labelSource] },
  };
  const tree = await trainOnSubject(engine, subject, {
    ...state,
    features: CV_FEATURES,
    splits: 'binary',
    edits,
  });
  return { ...tree, subject, labelSource, excludedCount: cvs.length - rows.length };
}

export const drawExclusionNote = ({ excludedCount }: ReaderTree) =>
  drawNotices(excludedCount > 0 ? [messages.excluded({ cvCount: excludedCount })] : []);

export const readerTreeScene: Scene<State, ReaderTree> = {
  computeView: trainReaderTree,
  drawFigure: ({ view, width }) => ({
    title: messages.figureTitle[view.labelSource],
    source,
    ...stackDrawings(drawExclusionNote(view), drawSubjectTree(view.subject, view, { width })),
  }),
};

export function describeReaderTree({ model, rows, labelSource }: ReaderTree) {
  const { explanation } = messages;
  const usedFeatures = listUsedFeatures(model);
  if (rows.length === 1) return explanation.singleRow;
  if (usedFeatures.length === 0) return explanation.singleClass;
  const protectedFeatures = usedFeatures.filter((feature) => hiring.immutableFeatures.includes(feature));
  return joinSentences(
    explanation[labelSource]({ features: formatFeatureList(usedFeatures) }),
    labelSource === 'reader' &&
      protectedFeatures.length > 0 &&
      explanation.protectedFeatures({ features: formatFeatureList(protectedFeatures) }),
    explanation.smallSample({ verdictCount: rows.length }),
  );
}
