import type { DecisionValue, Derivation, Engine } from '../engine/api.ts';
import { labels } from '../engine/labels.ts';
import { formatThreshold, labels as preparationLabels } from '../engine/prepare/labels.ts';
import type { PositiveValues } from './answers.ts';
import { getDecisionSpec } from './findings/common.ts';
import messages from './messages/values.gen.ts';
import { createBinaryColumn, getColumnRule } from './study/binary-column.ts';
import { getBands } from './study/profile.ts';
import { getSetup } from './study/setup.ts';
import type { BinaryColumn, Study } from './study/types.ts';
import { createValueRules } from './study/value-rules.ts';
import type { ReportSource } from './types.ts';

// Applies the core's suppression rules to a study: to its table, and to the labels that hold users' values.

/** Relabels a banded group column with publishable cuts. */
async function suppressBandCuts(
  engine: Engine,
  { table, decision, preparation }: Study,
  source: ReportSource,
  column: string,
  cuts: readonly number[],
) {
  const oldLabels = labels.formatBands(cuts);
  const counts = await engine.countValues(table, [column, decision.column]);
  const bandCounts = oldLabels.map((label) =>
    counts.reduce((sum, { values, rows }) => sum + (values[0] === label && values[1] !== null ? rows : 0), 0),
  );
  const spec = { column, cuts, bandCounts, hasRepeatedPeople: !!preparation.id };
  const publishedCuts = await engine.publishCuts(source.table, spec);
  const newLabels =
    publishedCuts.length > 0 ? labels.formatBands(publishedCuts) : [messages.suppressed.anyNumber];
  // A published cut partitions the rows as its original does, so a band's lower cut identifies its new band.
  const getNewIndex = (index: number) =>
    publishedCuts.filter((cut) => cut <= (cuts[index - 1] ?? -Infinity)).length;
  const merge = newLabels.map((label, newIndex) => ({
    label,
    values: oldLabels.filter((_, index) => getNewIndex(index) === newIndex),
  }));
  return { derivation: { name: column, column, merge }, groupOrder: [...newLabels, labels.blank] };
}

/** The study from whose table every figure of a protected report is computed. */
export async function suppressStudy(engine: Engine, study: Study, source: ReportSource): Promise<Study> {
  const { answers } = source;
  const { profiles } = await getSetup(engine, source.table, answers);
  const derivations: Derivation[] = [];
  let { table, groupOrder } = study;
  for (const grouping of answers.groups) {
    const profile = profiles.get(grouping.column);
    const cuts = profile ? getBands(grouping, profile) : [];
    if (cuts.length === 0) continue;
    const bands = await suppressBandCuts(engine, study, source, grouping.column, cuts);
    derivations.push(bands.derivation);
    groupOrder &&= bands.groupOrder;
  }
  if (derivations.length > 0 && study.groupColumns.length > 1)
    derivations.push({ name: study.group, cross: study.groupColumns });
  for (const derivation of derivations) table = await engine.derive(table, derivation);
  return { ...study, groupOrder, table: await engine.publishable(table, getDecisionSpec(study)) };
}

/** The labels of the two sides of a cut-off, with a publishable threshold. Undefined if there is no cut-off. */
async function suppressCutOff(engine: Engine, study: Study, source: ReportSource, answer: PositiveValues) {
  const profile = (await getSetup(engine, source.table, source.answers)).profiles.get(answer.column);
  const { threshold, side } = profile ? createValueRules(answer, profile) : {};
  if (!profile || typeof threshold !== 'number') return undefined;
  const [publishedThreshold = threshold] = await engine.publishCuts(source.table, {
    column: answer.column,
    cuts: [threshold],
    areUpperLimits: side === 'atMost' || side === 'above',
    hasRepeatedPeople: !!study.preparation.id,
  });
  const [passing, failing] = preparationLabels.formatSides(
    side,
    formatThreshold(publishedThreshold, profile.isPercent),
  );
  return { passing, failing };
}

async function suppressColumnLabels(
  engine: Engine,
  study: Study,
  source: ReportSource,
  role: 'decision' | 'groundTruth',
): Promise<BinaryColumn | undefined> {
  const [binaryColumn, answer] = [study[role], source.answers[role === 'decision' ? role : 'yardstick']];
  if (!binaryColumn || !answer) return binaryColumn;
  const { decisionValues, outcomeValues } = study.preparation;
  const publishableValues = await engine.publishValues(study.table, getColumnRule(binaryColumn));
  const sides = await suppressCutOff(engine, study, source, answer);
  const getLabel = ({ kind, label }: DecisionValue) => {
    if (kind === 'passing' || kind === 'failing') return sides?.[kind] ?? label;
    return kind === 'blank' || publishableValues.includes(label) ? label : undefined;
  };
  const values = (['positive', 'negative'] as const).flatMap((meaning) => {
    const names = (role === 'decision' ? decisionValues : outcomeValues)
      .filter((value) => value.meaning === meaning)
      .map(getLabel);
    const publishedNames = names.filter((name) => name !== undefined);
    // If no value can be named, the label must not disclose whether there are several values, one or none.
    if (publishedNames.length === 0) return { label: messages.suppressed[role][meaning], meaning };
    if (publishedNames.length < names.length) publishedNames.push(messages.suppressed.otherValue);
    return publishedNames.map((label) => ({ label, meaning }));
  });
  return createBinaryColumn(binaryColumn.column, values);
}

/** `study`, from `suppressStudy`, with labels that name no rare value. Its columns can no longer be sent to the engine. */
export const suppressValueNames = async (
  engine: Engine,
  study: Study,
  source: ReportSource,
): Promise<Study> => ({
  ...study,
  decision: (await suppressColumnLabels(engine, study, source, 'decision')) ?? study.decision,
  groundTruth: await suppressColumnLabels(engine, study, source, 'groundTruth'),
});
