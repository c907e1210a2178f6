import { BiasLabError, type Engine, type PreparationSpec, type Table } from '../engine/api.ts';
import { labels } from '../engine/labels.ts';
import { quoteList, quoteValue } from '../engine/quote.ts';
import messages from './messages/audit.gen.ts';

export interface AuditOptions {
  group: string[];
  positive?: string[];
  decision?: string;
  score?: string;
  threshold?: number;
  lowerIsPositive?: boolean;
  outcome?: string;
  outcomePositive?: string[];
  unfavourable?: boolean;
  reference?: string[];
  weight?: string;
  impactThreshold?: number;
  tolerance?: number;
  missingDecision?: 'negative' | 'exclude';
  missingOutcome?: 'negative' | 'exclude';
  exclude?: string[];
  negative?: string[];
  excludeOutcome?: string[];
  outcomeNegative?: string[];
  keep?: number[];
  bands?: number[];
  count?: string | false;
  negativeCount?: string;
  id?: string | false;
}

function toDecision(options: AuditOptions): PreparationSpec['decision'] {
  const { decision, positive, score, threshold, count, negativeCount, exclude, negative, keep } = options;
  const rules = { exclude, negative, keep, missing: options.missingDecision };
  if (decision !== undefined) {
    const isCounted = negativeCount !== undefined || (count && !positive);
    return isCounted ? { positiveCount: decision, negativeCount } : { column: decision, positive, ...rules };
  }
  if (score === undefined || threshold === undefined)
    throw new BiasLabError('setting', messages.needsDecision);
  return { column: score, threshold, side: options.lowerIsPositive ? 'atMost' : 'atLeast', ...rules };
}

export function toPreparationSpec(options: AuditOptions): PreparationSpec {
  const { group, outcome, weight, count, id, keep } = options;
  const positive = options.outcomePositive ?? options.positive;
  if (outcome !== undefined && !positive)
    throw new BiasLabError('setting', messages.needsPositive({ column: JSON.stringify(outcome) }));
  const outcomeRules = {
    positive,
    keep,
    exclude: options.excludeOutcome,
    negative: options.outcomeNegative,
    missing: options.missingOutcome,
  };
  return {
    groups: group,
    decision: toDecision(options),
    outcome: outcome === undefined ? undefined : { column: outcome, ...outcomeRules },
    weight,
    count,
    id,
  };
}

/** Cuts each group column of many numbers into bands, as the lab does. `--bands` applies to the first such column. */
export async function bandGroups(
  engine: Engine,
  source: Table,
  options: AuditOptions,
): Promise<{ table: Table; notices: string[] }> {
  const otherColumns = [options.decision, options.score, options.outcome, options.weight, options.count];
  const notices: string[] = [];
  let table = source;
  let requestedCuts = options.bands?.toSorted((first, second) => first - second);
  for (const { name, kind } of options.group.flatMap((group) =>
    source.columns.filter(({ name }) => name === group),
  )) {
    if (kind !== 'number' || otherColumns.includes(name)) continue;
    const { cuts, missingCodes } = await engine.groupBands(table, name);
    const code = missingCodes.find((number) => !options.keep?.includes(number));
    if (code !== undefined)
      throw new BiasLabError(
        'column',
        messages.missingCode({ column: quoteValue(name), code: String(code) }),
      );
    const bands = requestedCuts ?? cuts;
    if (bands.length === 0) continue;
    if (!requestedCuts)
      notices.push(
        messages.defaultBands({ column: quoteValue(name), bands: quoteList(labels.formatBands(bands)) }),
      );
    table = await engine.derive(table, { name, column: name, bands });
    requestedCuts = undefined;
  }
  if (requestedCuts) throw new BiasLabError('setting', messages.noNumberGroup);
  return { table, notices };
}
