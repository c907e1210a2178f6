import { formatDate } from '../i18n/date-format.ts';
import type { EncodedTree } from './types/generated.ts';
import type { Candidate, Condition, Question, Tally, TreeModel, TreeNode } from './types/tree.ts';

// Reads what wasm/tree_encoder.cpp writes, in the same order.

export type EncodedModel = Omit<TreeModel, 'nodes' | 'features'> & { written: EncodedTree };

class TreeReader {
  private position = 0;

  constructor(private readonly encodedTree: EncodedTree) {}

  readNumber(): number {
    return this.encodedTree.numbers[this.position++] ?? Number.NaN;
  }

  readFlag(): boolean {
    return this.readNumber() === 1;
  }

  readList<T>(readItem: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0, count = this.readNumber(); index < count; index++) items.push(readItem(index));
    return items;
  }

  readTally(): Tally {
    return {
      rows: this.readNumber(),
      yesRows: this.readNumber(),
      weight: this.readNumber(),
      yesWeight: this.readNumber(),
      score: this.readNumber(),
      decision: this.readFlag(),
      impurity: this.readNumber(),
    };
  }

  describeThreshold(feature: number, threshold: number): { threshold: number; date?: string } | undefined {
    if (!Number.isFinite(threshold)) return undefined;
    const date = formatDate(threshold, this.encodedTree.formats[feature]);
    return date ? { threshold, date } : { threshold };
  }

  readQuestion(feature = this.readNumber(), threshold = this.readNumber()): Question {
    return {
      feature: this.encodedTree.features[feature] ?? '',
      ...this.describeThreshold(feature, threshold),
    };
  }

  readSplit(): { feature: number; question: Question; gain: number; branches: Candidate['branches'] } {
    const feature = this.readNumber();
    const threshold = this.readNumber();
    const gain = this.readNumber();
    const branches = this.readList((branch) =>
      Object.assign(this.readTally(), { condition: this.readCondition(branch, feature, threshold) }),
    );
    this.readList(() => {
      const condition = branches[this.readNumber()]?.condition;
      const label = this.encodedTree.categories[feature]?.[this.readNumber()] ?? '';
      if (condition?.kind === 'oneOf') condition.values.push(label);
    });
    return { feature, question: this.readQuestion(feature, threshold), gain, branches };
  }

  private readCondition(branch: number, feature: number, threshold: number): Condition {
    const missing = this.readFlag();
    const thresholdFields = this.describeThreshold(feature, threshold);
    if (thresholdFields) return { kind: branch === 0 ? 'atMost' : 'above', ...thresholdFields, missing };
    if (threshold === Number.POSITIVE_INFINITY && branch === 0) return { kind: 'present', missing };
    return { kind: 'oneOf', values: [], missing };
  }
}

export function readModel({ written: encodedTree, ...summary }: EncodedModel): TreeModel {
  const reader = new TreeReader(encodedTree);
  // Each split appends its children, so the loop reaches every node.
  const queue = [Object.assign(reader.readTally(), { id: 0, depth: 0, children: [] as number[] })];
  const nodes: TreeNode[] = [];
  for (const node of queue) {
    if (!reader.readFlag()) {
      nodes.push(Object.assign(node, { stop: encodedTree.stopReasons[reader.readNumber()] ?? 'pure' }));
      continue;
    }
    const { question, gain, branches } = reader.readSplit();
    const fallback = queue.length + reader.readNumber();
    for (const branch of branches) {
      node.children.push(queue.length);
      queue.push(
        Object.assign(branch, { id: queue.length, depth: node.depth + 1, parent: node.id, children: [] }),
      );
    }
    nodes.push(
      Object.assign(node, question, { gain, fallback, ties: reader.readList(() => reader.readQuestion()) }),
    );
  }
  return { ...summary, features: encodedTree.features, nodes };
}

export function readCandidates(encodedTree: EncodedTree): Candidate[] {
  const reader = new TreeReader(encodedTree);
  return reader.readList(() => {
    const { feature, question, gain, branches } = reader.readSplit();
    const isBest = reader.readFlag();
    const curve = reader.readList(() => {
      const threshold = reader.readNumber();
      return { threshold, ...reader.describeThreshold(feature, threshold), gain: reader.readNumber() };
    });
    return { ...question, gain, isBest, branches, curve };
  });
}
