import * as v from 'valibot';
import { INITIAL_VIEWPOINT } from '../figures/tree/explorer.ts';
import { createFigureField, createIntegerSchema } from './schema.ts';

/** The field for which part of a large tree is shown. */
export const viewpointField = createFigureField(
  INITIAL_VIEWPOINT,
  v.strictObject({
    openDepth: v.nullable(createIntegerSchema(0, 1000)),
    toggled: v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(1000)),
    zoom: v.pipe(v.number(), v.minValue(0.01), v.maxValue(2)),
  }),
);
