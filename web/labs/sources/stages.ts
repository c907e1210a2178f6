import type messages from './messages/pipeline.gen.ts';
import type { Cause, State } from './state.ts';

/** The pipeline, with the causes that act at each stage. */
export const STAGES: { stage: keyof typeof messages.stages; causes: Cause[] }[] = [
  { stage: 'world', causes: ['history'] },
  { stage: 'measurement', causes: ['measurement'] },
  { stage: 'data', causes: ['sampling', 'labels'] },
  { stage: 'learning', causes: ['minority'] },
  { stage: 'decision', causes: ['chance'] },
];

/** The category of `cause` in Friedman and Nissenbaum's taxonomy. Undefined for `chance`, which is not a bias. */
export const getBiasKind = (
  cause: Cause,
  labelFault: State['labelFault'],
): keyof typeof messages.kinds | undefined =>
  (
    ({
      history: 'preExisting',
      measurement: 'technical',
      sampling: 'emergent',
      labels: labelFault === 'standIn' ? 'technical' : 'preExisting',
      minority: 'technical',
      chance: undefined,
    }) as const
  )[cause];
