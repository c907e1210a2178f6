import type {
  DecisionValue,
  Derivation,
  Engine,
  OpenQuestion,
  Preparation,
  PreparationSpec,
  Table,
} from '../../engine/api.ts';
import { labels } from '../../engine/labels.ts';
import { labels as preparationLabels } from '../../engine/prepare/labels.ts';
import { isScale } from '../../import/category-order.ts';
import { isRequestError } from '../../import/error.ts';
import type { Answers, Grouping } from '../answers.ts';
import { formatMissingCodes, quoteValue } from '../format/values.ts';
import { memoizeByOwner } from '../memoize.ts';
import messages from '../messages/prompts.gen.ts';
import { createBinaryColumn } from './binary-column.ts';
import { assignColumnRoles } from './column-roles.ts';
import { getBands, getProfile, getSelectableValues, getSelectedValues } from './profile.ts';
import { formatOpenQuestion } from './prompts.ts';
import type { ColumnProfile, RowQuestion, Setup, Study, StudyPreparation } from './types.ts';
import { createValueRules, findValuePrompt, markUndecidedValues } from './value-rules.ts';

const MAX_GROUP_COUNT = 200;

const isRowQuestion = (question: OpenQuestion): question is RowQuestion =>
  question.kind !== 'value' && question.kind !== 'thresholdScale';

const isOutcomeQuestion = (question: OpenQuestion) =>
  question.kind === 'value' && question.role === 'outcome';

function listGroupDerivations(grouping: Grouping, profile: ColumnProfile): Derivation[] {
  const { column } = grouping;
  const bands = getBands(grouping, profile);
  const merge = bands.length > 0 ? [] : grouping.names.map(([value, label]) => ({ label, values: [value] }));
  const needsNames = merge.length > 0 || profile.missingCount > 0 || (profile.isNumber && bands.length === 0);
  return [
    ...(bands.length > 0 ? [{ name: column, column, bands }] : []),
    ...(needsNames ? [{ name: column, column, merge, blank: labels.blank }] : []),
  ];
}

async function applyDerivations(engine: Engine, table: Table, derivations: Derivation[]): Promise<Table> {
  let derivedTable = table;
  for (const derivation of derivations) {
    const input = derivedTable;
    derivedTable = await memoizeByOwner(input, ['derive', derivation], () =>
      engine.derive(input, derivation),
    );
  }
  return derivedTable;
}

/** Adds the group columns to `profiles`, and masks the numbers that `answers` declare to be missing-value codes. */
async function maskMissingCodes(
  engine: Engine,
  sourceTable: Table,
  answers: Answers,
  profiles: Setup['profiles'],
) {
  let table = sourceTable;
  const missingCodes: StudyPreparation['missingCodes'] = [];
  for (const { column, codes } of answers.groups) {
    let profile = await getProfile(engine, table, column);
    if (!profile) continue;
    const values = profile.missingCodes;
    if (codes === 'missing' && values.length > 0) {
      const unmaskedTable = table;
      table = await memoizeByOwner(unmaskedTable, ['mask', column], () =>
        engine.maskNumbers(unmaskedTable, column, values),
      );
      profile = { ...profile, ...(await getProfile(engine, table, column)), missingCodes: values };
      missingCodes.push({ column, values });
    }
    profiles.set(column, profile);
  }
  return { table, missingCodes };
}

/** Returns the study, or the next question if `answers` are incomplete. Writes intermediate results to `setup`. */
async function buildStudy(
  engine: Engine,
  sourceTable: Table,
  answers: Answers,
  setup: Setup,
): Promise<Study | string> {
  const { profiles } = setup;
  const { decision, yardstick: groundTruth } = answers;
  const hasColumn = (column: string) => sourceTable.columns.some(({ name }) => name === column);
  const counts = answers.counts && !hasColumn(answers.counts.column) ? undefined : answers.counts;
  const id = (answers.id && !hasColumn(answers.id)) || counts ? undefined : answers.id;
  const pairedCounts = counts && counts.kind !== 'count' ? counts : undefined;

  const maskResult = await maskMissingCodes(engine, sourceTable, answers, profiles);
  const outcomeProfile = await getProfile(engine, sourceTable, groundTruth?.column);
  if (outcomeProfile) profiles.set(outcomeProfile.column, outcomeProfile);
  let profile = await getProfile(engine, sourceTable, decision?.column);
  if (!decision || !profile) return messages.chooseDecision;
  if (pairedCounts) profile = { ...profile, isNumber: false, values: preparationLabels.countLabels };
  profiles.set(profile.column, profile);

  const groups = answers.groups.flatMap((grouping) => {
    const groupProfile = profiles.get(grouping.column);
    return groupProfile ? [{ grouping, groupProfile }] : [];
  });
  const groupColumns = groups.map(({ grouping }) => grouping.column);
  const groupedTable = await applyDerivations(
    engine,
    maskResult.table,
    groups.flatMap(({ grouping, groupProfile }) => listGroupDerivations(grouping, groupProfile)),
  );

  const outcomeRules =
    groundTruth && outcomeProfile ? createValueRules(groundTruth, outcomeProfile) : undefined;
  const prepareDecisions = (outcome: PreparationSpec['outcome']): Promise<Preparation> => {
    const spec: PreparationSpec = {
      groups: groupColumns,
      decision: pairedCounts
        ? {
            positiveCount: decision.column,
            negativeCount: pairedCounts.kind === 'negativeCount' ? pairedCounts.column : undefined,
          }
        : createValueRules(decision, profile),
      outcome,
      count: counts ? counts.column : counts,
      id,
      perPerson: true,
    };
    return memoizeByOwner(groupedTable, ['prepare', spec], () => engine.prepareDecisions(groupedTable, spec));
  };

  const decisionPrompt = findValuePrompt(decision, profile);
  if (decisionPrompt && !profile.isNumber && !getSelectableValues(profile)) return decisionPrompt;
  let groundTruthPrompt =
    groundTruth && outcomeProfile ? findValuePrompt(groundTruth, outcomeProfile) : undefined;
  let preparation = await prepareDecisions(groundTruthPrompt ? undefined : outcomeRules);
  setup.decisionValues =
    decisionPrompt || pairedCounts ? [] : markUndecidedValues(decision, preparation.decisionValues);
  setup.outcomeValues = preparation.outcomeValues;
  // An open question about the outcome blocks only the error rates.
  const outcomeQuestion = preparation.questions.find(
    (question) =>
      isOutcomeQuestion(question) ||
      (question.kind === 'thresholdScale' && question.column === groundTruth?.column),
  );
  if (outcomeQuestion) {
    groundTruthPrompt = formatOpenQuestion(outcomeQuestion);
    preparation = await prepareDecisions(undefined);
  }

  const [firstGroup] = groups;
  if (!firstGroup) return decisionPrompt ?? messages.chooseGroup;
  setup.rowQuestion = (preparation.questions as OpenQuestion[]).find(isRowQuestion);
  if (setup.rowQuestion) return formatOpenQuestion(setup.rowQuestion);
  if (decisionPrompt) return decisionPrompt;
  const [question] = preparation.questions;
  if (question) return formatOpenQuestion(question);
  const undecidedValue = setup.decisionValues.find(({ isAmbiguous }) => isAmbiguous);
  if (undecidedValue)
    return messages.undecidedValue({
      column: quoteValue(decision.column),
      value: quoteValue(undecidedValue.label),
    });
  const groupWithCodes = groups.find(
    ({ grouping, groupProfile }) => !grouping.codes && groupProfile.missingCodes.length > 0,
  );
  if (groupWithCodes)
    return messages.groupMissingCodes({
      column: quoteValue(groupWithCodes.groupProfile.column),
      codes: formatMissingCodes(groupWithCodes.groupProfile.missingCodes),
    });
  const { prepared } = preparation;
  if (!prepared) return messages.chooseDecision;

  const group = groupColumns.join(' × ');
  const table = await applyDerivations(
    engine,
    prepared.table,
    groups.length > 1 ? [{ name: group, cross: groupColumns }] : [],
  );
  const values = (await memoizeByOwner(table, ['values', group], () => engine.values(table, group))).map(
    String,
  );
  if (values.length > MAX_GROUP_COUNT)
    return messages.tooManyGroups({
      column: quoteValue(group),
      groupCount: values.length,
      maxGroupCount: MAX_GROUP_COUNT,
    });

  // With two columns of counts, the counted decision may be the negative one.
  const selectedValues = getSelectedValues(decision, profile);
  const decisionValues = preparation.decisionValues.map(
    (value): DecisionValue =>
      pairedCounts
        ? { ...value, meaning: selectedValues.includes(value.label) ? 'positive' : 'negative' }
        : value,
  );
  const { outcomeValues } = preparation;
  const bands = groups.length === 1 ? getBands(firstGroup.grouping, firstGroup.groupProfile) : [];
  const scaleOrder = groups.length === 1 && isScale(values) ? values : undefined;
  return assignColumnRoles(
    engine,
    {
      table,
      preparation: {
        decisionValues,
        outcomeValues,
        counts: counts || undefined,
        id: id && table.rows < sourceTable.rows ? { column: id } : undefined,
        missingCodes: maskResult.missingCodes,
      },
      decision: createBinaryColumn(prepared.decision.column, decisionValues),
      groundTruth: prepared.outcome && createBinaryColumn(prepared.outcome.column, outcomeValues),
      groundTruthPrompt,
      isScore: answers.isScore,
      group,
      groupColumns,
      groupOrder: bands.length > 0 ? [...labels.formatBands(bands), labels.blank] : scaleOrder,
    },
    answers,
  );
}

export const createEmptySetup = (): Setup => ({ profiles: new Map(), decisionValues: [], outcomeValues: [] });

/** Applies `answers` to `table`. A request error becomes the `prompt`. */
export const getSetup = (engine: Engine, table: Table, answers: Answers): Promise<Setup> =>
  memoizeByOwner(table, ['setup', answers], async () => {
    const setup = createEmptySetup();
    try {
      const study = await buildStudy(engine, table, answers, setup);
      return typeof study === 'string' ? { ...setup, prompt: study } : { ...setup, study };
    } catch (error) {
      if (isRequestError(error)) return { ...setup, prompt: error.message };
      throw error;
    }
  });
