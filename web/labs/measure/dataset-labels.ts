import { commonMessages, createPairNames, type PairNames, renderCitation } from '../../framework/text.ts';
import type { Text } from '../../i18n/rich-text.ts';
import messages from './messages/datasets.gen.ts';

/** The names of a dataset's groups, decisions, outcomes and metrics. */
export interface DatasetLabels extends Omit<typeof messages.loans, 'source'> {
  domain: 'loans' | 'compas';
  /** Whether a positive decision benefits the person. */
  isFavourable: boolean;
  names: PairNames;
  source: Text;
}

const COMPAS_SOURCE_URL =
  'https://assets.documentcloud.org/documents/2998392/How-We-Analyzed-the-COMPAS-Recidivism-Algorithm.txt';

const compasLabels = {
  ...messages.compas,
  domain: 'compas',
  isFavourable: false,
  source: messages.compas.source({ link: (content) => renderCitation(content, COMPAS_SOURCE_URL) }),
} as const;

export const DATASET_LABELS: Record<'race' | 'sex' | 'invented', DatasetLabels> = {
  race: { ...compasLabels, names: createPairNames(messages.pairs.race) },
  sex: { ...compasLabels, names: commonMessages.pairs.gender },
  invented: {
    ...messages.loans,
    domain: 'loans',
    isFavourable: true,
    names: createPairNames(messages.pairs.invented),
  },
};
