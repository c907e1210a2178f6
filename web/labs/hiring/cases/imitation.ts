import type { TreeModel } from '../../../engine/api.ts';
import type { Mark } from '../../../figures/marks.ts';
import type { CachedEngine } from '../../../framework/cached-engine.ts';
import { auditPair, createYesOutcome, type PairAudit } from '../../../framework/pairs.ts';

/** A tree trained on the human decisions in one generated pool, and audited on another pool. */
export interface ImitationView extends Record<'groundTruth' | 'humans' | 'tree', PairAudit> {
  model: TreeModel;
  /** The tree's decisions on the first rows of the test pool. */
  sample: Mark[];
}

export async function trainImitation(
  cachedEngine: CachedEngine,
  poolParameters: { prejudice: number; sorting: number; noise: number },
  features: string[],
  maxDepth: number,
): Promise<ImitationView> {
  const { engine } = cachedEngine;
  const generatePool = (seed: number, rows = 5000) =>
    cachedEngine.generateDataset({ world: 'hiring', rows, seed, ...poolParameters });
  const model = await cachedEngine.trainTree(await generatePool(9), {
    outcome: 'passed',
    positive: 'yes',
    features,
    maxDepth,
  });
  const [testPool, samplePool] = [await generatePool(2), await generatePool(2, 200)];
  const { decisions } = await engine.predict(model, samplePool);
  return {
    model,
    groundTruth: await auditPair(engine, testPool, { decision: createYesOutcome('suitable') }),
    humans: await auditPair(engine, testPool, { decision: createYesOutcome('passed') }),
    tree: await auditPair(engine, testPool, { decision: model, outcome: createYesOutcome('passed') }),
    sample: (await engine.rows(samplePool)).map((row, index) => ({
      isYes: decisions[index] === 1,
      isWrong: (decisions[index] === 1) !== (row.passed === 'yes'),
    })),
  };
}
