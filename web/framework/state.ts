export type AnyState = Record<string, unknown>;
