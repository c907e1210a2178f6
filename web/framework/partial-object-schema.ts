import * as v from 'valibot';

/** An object with any of the keys of `entries`, and no others. `strictObject` alone would accept an empty array. */
export const createPartialObjectSchema = (entries: v.ObjectEntries): v.GenericSchema =>
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value)),
    v.partial(v.strictObject(entries)),
  );
