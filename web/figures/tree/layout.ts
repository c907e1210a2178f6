import { hierarchy, tree } from 'd3-hierarchy';
import { CARD_STYLES, type Card, type CardStyle, createHorizontalCard, createVerticalCard } from './cards.ts';
import type { NodeContent } from './content.ts';

export interface PositionedCard extends Card {
  x: number;
  y: number;
  /** The path from the parent, and its stroke width. Absent at the root. */
  link?: { path: string; thickness: number };
}

export interface TreeLayout {
  width: number;
  height: number;
  /** In reading order, which is also the order of the Tab key. */
  cards: PositionedCard[];
}

/** Space for outlines and focus rings. */
const MARGIN = 3;

function computeTopDownLayout(content: NodeContent, style: CardStyle): TreeLayout {
  const levelHeights: number[] = [];
  const answerHeights: number[] = [];
  const root = hierarchy(createVerticalCard(content, style), (card) =>
    card.content.children.map((child) => createVerticalCard(child, style)),
  );
  root.each(({ depth, data }) => {
    answerHeights[depth] = Math.max(answerHeights[depth] ?? 0, data.box.y);
    levelHeights[depth] = Math.max(levelHeights[depth] ?? 0, data.box.height);
  });
  // Boxes line up along their tops, and each level clears the one above, so only neighbours can collide.
  const boxTops = [MARGIN];
  for (let depth = 1; depth < levelHeights.length; depth++) {
    boxTops.push(
      (boxTops[depth - 1] ?? 0) +
        (levelHeights[depth - 1] ?? 0) +
        style.levelGap +
        (answerHeights[depth] ?? 0),
    );
  }

  const layoutNode = tree<Card>()
    .nodeSize([1, 1])
    .separation((first, second) => (first.data.width + second.data.width) / 2 + style.siblingGap)(root);
  const left = Math.min(...layoutNode.descendants().map(({ x, data }) => x - data.width / 2)) - MARGIN;

  const cards: PositionedCard[] = [];
  layoutNode.eachBefore(({ x, depth, data, parent }) => {
    const y = (boxTops[depth] ?? 0) - data.box.y;
    const card: PositionedCard = { ...data, x: x - left - data.width / 2, y };
    cards.push(card);
    if (!parent) return;
    const parentTop = boxTops[depth - 1] ?? 0;
    const elbowCoordinate = parentTop + (levelHeights[depth - 1] ?? 0);
    const [startX, endX, middleY] = [parent.x - left, x - left, elbowCoordinate + style.levelGap / 2];
    card.link = {
      path: `M${startX} ${parentTop + parent.data.box.height}V${elbowCoordinate}C${startX} ${middleY} ${endX} ${middleY} ${endX} ${elbowCoordinate + style.levelGap - 2}V${y - 1}`,
      thickness: 1.5 + (style.levelGap / 5) * (data.content.node.rows / content.node.rows),
    };
  });
  return {
    width: Math.max(...cards.map((card) => card.x + card.width)) + MARGIN,
    height: Math.max(...cards.map((card) => card.y + card.height)) + MARGIN,
    cards,
  };
}

/**
 * A left-to-right layout, which is far more compact for a large tree. A node whose subtree is taller than
 * `MAX_CENTRED_HEIGHT` aligns with its first child, so that the initial viewport is never empty.
 */
export function computeHorizontalLayout(content: NodeContent, cardWidth: number): TreeLayout {
  const [LINK_WIDTH, GAP, MAX_CENTRED_HEIGHT] = [24, 6, 640];
  const cards: PositionedCard[] = [];
  const getCentreY = (card: PositionedCard) => card.y + card.height / 2;

  /** Positions a subtree below `top`, and returns its root and its lowest edge. */
  const positionSubtree = (
    subtree: NodeContent,
    x: number,
    top: number,
  ): { card: PositionedCard; bottom: number } => {
    const card: PositionedCard = { ...createHorizontalCard(subtree, cardWidth), x, y: top };
    cards.push(card);
    let bottom = top - GAP;
    const children = subtree.children.map((child) => {
      const layoutNode = positionSubtree(child, x + cardWidth + LINK_WIDTH, bottom + GAP);
      bottom = layoutNode.bottom;
      return layoutNode.card;
    });
    const [first, last] = [children[0], children.at(-1)];
    if (first && last) {
      const middleY =
        bottom - top > MAX_CENTRED_HEIGHT ? getCentreY(first) : (getCentreY(first) + getCentreY(last)) / 2;
      card.y = Math.max(top, middleY - card.height / 2);
    }
    for (const child of children) {
      const elbowCoordinate = child.x - LINK_WIDTH / 2;
      child.link = {
        path: `M${x + cardWidth} ${getCentreY(card)}H${elbowCoordinate}V${getCentreY(child)}H${child.x}`,
        thickness: 2 + 5 * (child.content.node.rows / content.node.rows),
      };
    }
    return { card, bottom: Math.max(bottom, card.y + card.height) };
  };

  const { bottom } = positionSubtree(content, MARGIN, MARGIN);
  return {
    width: Math.max(...cards.map((card) => card.x)) + cardWidth + MARGIN,
    height: bottom + MARGIN,
    cards,
  };
}

/** An indented list, which fits any tree into `width`. */
export function computeOutlineLayout(content: NodeContent, width: number): TreeLayout {
  const GAP = 4;
  const indent = Math.min(22, (width * 0.42) / Math.max(1, hierarchy(content).height));
  const cards: PositionedCard[] = [];
  let y = MARGIN;

  const positionSubtree = (subtree: NodeContent, parent?: PositionedCard) => {
    const x = parent ? parent.x + indent : MARGIN;
    const card: PositionedCard = { ...createHorizontalCard(subtree, width - x - MARGIN), x, y };
    if (parent) {
      card.link = {
        path: `M${parent.x + indent / 2} ${parent.y + parent.height}V${y + card.height / 2}H${x}`,
        thickness: 2,
      };
    }
    cards.push(card);
    y += card.height + GAP;
    for (const child of subtree.children) positionSubtree(child, card);
  };
  positionSubtree(content);
  return { width, height: y - GAP + MARGIN, cards };
}

/** The layout with the largest cards that fits in `width`. */
export function computeFittingLayout(content: NodeContent, width: number): TreeLayout {
  for (const style of Object.values(CARD_STYLES)) {
    const layout = computeTopDownLayout(content, style);
    if (layout.width <= width) return layout;
  }
  return computeOutlineLayout(content, Math.min(width, 520));
}
