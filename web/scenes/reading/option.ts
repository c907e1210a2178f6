export type Option<Key> = readonly [key: Key, label: string];

/** One option for each entry of `labelsByKey`, in order. */
export const listOptions = <Key extends string>(labelsByKey: Record<Key, string>) =>
  Object.entries(labelsByKey) as unknown as Option<Key>[];
