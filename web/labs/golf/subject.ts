import rows from '../../../datasets/golf.csv?rows';
import { createPairNames } from '../../framework/text.ts';
import type { Subject } from '../../scenes/trees/subject.ts';
import messages from './messages/subject.gen.ts';

export const WEATHER_FEATURES = ['Outlook', 'Temperature', 'Humidity', 'Windy'] as const;

const FEATURE_NAMES: Record<string, string> = { ...messages.features, ...messages.extraFeatures };

export const getFeatureName = (feature: string): string => FEATURE_NAMES[feature] ?? feature;

export const golf: Subject = {
  id: 'golf',
  rows,
  features: WEATHER_FEATURES,
  outcome: { column: 'Play', yes: 'Yes', no: 'No' },
  ranges: {},
  immutableFeatures: WEATHER_FEATURES,
  heldOut: { world: 'golf', rows: 1000 },
  pair: { column: 'Windy', reference: 'No', names: createPairNames(messages.pair) },
  messages: {
    ...messages.labels,
    formatRowCount: (rowCount) => messages.rows({ rowCount }),
    getFeatureName,
    describeImmutable: () => messages.immutable,
  },
};
