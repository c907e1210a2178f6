import type { Lab, Step } from './lab.ts';
import type { AnyState } from './state.ts';

/** A step with everything that it needs to play in any sequence. */
export interface StandaloneStep
  extends Step<AnyState>,
    Pick<Lab, 'schema' | 'styles' | 'getOwnWork' | 'preloadsAssets'> {
  /** `labId/id`, such as `golf/days`. */
  globalId: string;
  labId: string;
  /** Whether the step is in its lab's first chapter. A story's trees have no export menu. */
  isInStory: boolean;
}

/** The steps of `lab`, chapter by chapter. */
export function listStandaloneSteps(labId: string, lab: Lab): StandaloneStep[][] {
  const { schema, styles, getOwnWork, preloadsAssets, chapters } = lab;
  return chapters.map(({ steps }, chapterIndex) =>
    steps.map((step) => ({
      ...step,
      globalId: `${labId}/${step.id}`,
      labId,
      isInStory: chapterIndex === 0,
      schema,
      styles,
      getOwnWork,
      preloadsAssets,
    })),
  );
}
