import type { Condition, TreeModel, TreeNode } from './types/tree.ts';

export function getNode(model: TreeModel, id: number): TreeNode {
  const node = model.nodes[id];
  if (!node) throw new RangeError(`The tree has no node ${id}`);
  return node;
}

/** The nodes from the root down to `id`. */
export function getPathFromRoot(model: TreeModel, id: number): TreeNode[] {
  const path: TreeNode[] = [];
  for (let next: number | undefined = id; next !== undefined; next = getNode(model, next).parent) {
    path.push(getNode(model, next));
  }
  return path.reverse();
}

/** The nodes in pre-order. Iterative, since a deep tree would overflow the stack. */
export function listNodesInPreOrder(model: TreeModel): TreeNode[] {
  const order: TreeNode[] = [];
  const pending = [0];
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    const node = getNode(model, id);
    order.push(node);
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return order;
}

/** The feature and the condition on it that lead to a node. Undefined at the root. */
export function getIncomingBranch(
  model: TreeModel,
  node: TreeNode,
): { feature: string; condition: Condition } | undefined {
  const feature = node.parent === undefined ? undefined : getNode(model, node.parent).feature;
  return feature === undefined || !node.condition ? undefined : { feature, condition: node.condition };
}

/** The child index at each node from the root to `id`, which identifies the same position in a retrained tree. */
export const getBranchIndices = (model: TreeModel, id: number): number[] =>
  getPathFromRoot(model, id).flatMap((node) =>
    node.parent === undefined ? [] : getNode(model, node.parent).children.indexOf(node.id),
  );
