/**
 * A CSV of features and a noisy outcome `y`. Of every 12 features, `continuousCount` are continuous and the rest
 * few-valued. It can have missing values, a column of weights `w`, and a last feature of text with many values.
 */
export function generateCsv(
  rowCount,
  {
    columnCount = 12,
    continuousCount = 6,
    seed = 0,
    missingShare = 0,
    hasWeights = false,
    categoryCount = 0,
  } = {},
) {
  let state = 20270101 + seed;
  const drawUniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const drawNormal = () => Math.sqrt(-2 * Math.log(drawUniform())) * Math.cos(2 * Math.PI * drawUniform());
  const levelCounts = [2, 3, 5, 10, 40, 100];
  // Six significant digits survive scikit-learn's conversion to float32, so both sides see the same table.
  const drawFeature = (column) =>
    column % 12 < continuousCount
      ? Number((column % 2 ? Math.exp(drawNormal()) : drawNormal()).toPrecision(6))
      : Math.floor(drawUniform() * levelCounts[column % 6]);

  const lines = [
    [
      ...Array.from({ length: columnCount }, (_, column) => `x${column}`),
      ...(hasWeights ? ['w'] : []),
      'y',
    ].join(','),
  ];
  for (let row = 0; row < rowCount; row++) {
    const x = Array.from({ length: columnCount }, (_, column) => drawFeature(column));
    const signal = x[0] - 0.3 * x[1] + 0.5 * x[2] * x[4] + (x[6] > 0 ? 0.6 : -0.3) + 0.08 * x[9];
    if (categoryCount) x[columnCount - 1] = `kind ${Math.floor(drawUniform() * categoryCount)}`;
    const cells = missingShare ? x.map((value) => (drawUniform() < missingShare ? '' : value)) : x;
    lines.push(
      [
        ...cells,
        ...(hasWeights ? [(0.5 + drawUniform()).toFixed(2)] : []),
        signal + drawNormal() > 0.2 ? 1 : 0,
      ].join(','),
    );
  }
  return `${lines.join('\n')}\n`;
}
