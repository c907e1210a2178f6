import rows from '../../../datasets/hiring.csv?rows';
import { GENDER, type Pair } from '../../framework/pairs.ts';
import { commonMessages } from '../../framework/text.ts';
import { formatList } from '../../i18n/formatters.ts';
import type { Subject } from '../../scenes/trees/subject.ts';
import messages from './messages/subject.gen.ts';

const FEATURE_NAMES: Record<string, string> = messages.features;
const FEATURE_NAMES_IN_SENTENCE: Record<string, string> = messages.featuresInSentence;

export const getFeatureName = (feature: string): string => FEATURE_NAMES[feature] ?? feature;

/** The names of `features`, as a list for use inside a sentence. */
export const formatFeatureList = (features: string[], conjunction?: 'or'): string =>
  formatList(
    features.map((feature) => FEATURE_NAMES_IN_SENTENCE[feature] ?? feature),
    conjunction,
  );

export const hiring: Subject = {
  id: 'hiring',
  rows,
  features: ['age', 'gender', 'degree', 'experience', 'field', 'last_job'],
  outcome: { column: 'passed', yes: 'yes', no: 'no' },
  ranges: { age: [16, 100], experience: [0, 70], test_score: [0, 100] },
  immutableFeatures: ['age', 'gender'],
  heldOut: { world: 'hiring', rows: 1000 },
  pair: GENDER,
  messages: {
    ...messages.labels,
    formatRowCount: (rowCount) => messages.rows({ rowCount }),
    getFeatureName,
    describeImmutable: (features) => messages.immutable({ features: formatFeatureList(features, 'or') }),
  },
};

/** The features of the story's two trees. */
export const FEATURE_SETS = {
  first: ['age', 'gender', 'degree', 'experience'],
  second: ['degree', 'experience', 'field', 'last_job'],
} as const;

export type PerTree<Value> = Record<keyof typeof FEATURE_SETS, Value>;

export const AGE_PAIR: Pair = { column: 'over_60', reference: 'no', names: commonMessages.pairs.age };

/** The eight rows on which gender and experience have equal gain. */
export const bachelors: Subject = {
  ...hiring,
  id: 'bachelors',
  rows: rows.filter((row) => row.degree === 'bachelor'),
  features: ['gender', 'experience'],
};
