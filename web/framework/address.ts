import type { AnyState } from './state.ts';

/** See web/player/link/revisions.ts for when and how to increment this. */
export const LINK_VERSION = 1;

/** Query parameters that are never fields. The schema's types reject a field with one of these names. */
export const RESERVED_PARAMETERS = ['v', 'z', 'reveal', 'present'] as const;

/** A whole lab, one step without navigation, or one figure with its controls. */
export type View = 'lab' | 'step' | 'figure';

/** A `view` parameter selects an embed's layout if its value passes this check. Otherwise it may be a field. */
export const isView = (value: unknown): value is View => ['lab', 'step', 'figure'].includes(value as string);

export interface LinkOptions {
  /** Opens the step past its guess. */
  reveal?: boolean;
  /** Opens the presenter view. */
  present?: boolean;
}

/**
 * An address that opens a step with exactly these changes, regardless of session state. It is uncompressed, so
 * that it can be typed: `#/golf/noise?seed=7&v=1`.
 */
export function createStepLink(
  lab: string,
  step: string,
  changes: AnyState = {},
  options: LinkOptions = {},
): string {
  const pairs = Object.entries(changes).map(
    ([name, value]) =>
      `${name}=${encodeURIComponent(typeof value === 'string' ? value : JSON.stringify(value))}`,
  );
  const flags = (['reveal', 'present'] as const).filter((flag) => options[flag]);
  return `#/${lab}/${step}?${[...pairs, ...flags, `v=${LINK_VERSION}`].join('&')}`;
}
