import Papa from 'papaparse';

// A constraint solver that infers decisions from a report, given the table's other columns and the fixed seeds.
// It shares no code with the product.

/** The 64-bit Mersenne Twister of Matsumoto and Nishimura. */
function createTwister(seed) {
  const wrapToUint64 = (value) => BigInt.asUintN(64, value);
  const state = [seed];
  for (let index = 1; index < 312; index++)
    state.push(wrapToUint64(6364136223846793005n * (state.at(-1) ^ (state.at(-1) >> 62n)) + BigInt(index)));
  return () => {
    const joinedBits = (state[0] & ~0x7fffffffn) | (state[1] & 0x7fffffffn);
    let word = state[156] ^ (joinedBits >> 1n) ^ (joinedBits & 1n ? 0xb5026f5aa96619e9n : 0n);
    state.shift();
    state.push(word);
    word ^= (word >> 29n) & 0x5555555555555555n;
    word ^= (word << 17n) & 0x71d67fffeda60000n;
    word ^= (word << 37n) & 0xfff7eee000000000n;
    return word ^ (word >> 43n);
  };
}

/** The product's shuffle of row indexes for seed 1, with Boost's uniform integer distribution. */
function shuffleRows(rowCount, stream) {
  const drawWord = createTwister((BigInt(stream) << 32n) | 1n);
  const order = [...Array(rowCount).keys()];
  for (let remainingCount = rowCount; remainingCount > 1; remainingCount--) {
    const otherIndex = Number(drawWord() / (2n ** 64n / BigInt(remainingCount)));
    [order[remainingCount - 1], order[otherIndex]] = [order[otherIndex], order[remainingCount - 1]];
  }
  return order;
}

/** "6 of 42", "fewer than 5 of 12", "8 or more of 12" or "10 to 14 of 60". */
function parseCount(text) {
  const match = /(fewer than )?(\d+)(?: (or more)| to (\d+))? of (\d+)/.exec(text);
  if (!match) return undefined;
  const [count, max, total] = [match[2], match[4] ?? match[2], match[5]].map(Number);
  if (match[1]) return { min: 0, max: count - 1, total };
  return { min: count, max: match[3] ? total : max, total };
}

function parseCondition(text) {
  const [, column, test] = /^(\w+) is (.*)$/.exec(text);
  const limit = Number(/[\d,.]+/.exec(test)?.[0].replaceAll(',', ''));
  if (test.startsWith('under ')) return (person) => person[column] < limit;
  if (test.startsWith('over ')) return (person) => person[column] > limit;
  if (test.endsWith(' or less')) return (person) => person[column] <= limit;
  if (test.endsWith(' or more')) return (person) => person[column] >= limit;
  return (person) => test.split(/, | or /).includes(person[column]);
}

/**
 * Each count in a report's CSV as `{ rows, min, max }`: limits on the positive count among those indexes of `people`.
 * Throws if a printed total differs from the number of rows that its label selects.
 */
export function readConstraints(csv, people) {
  const allRows = [...people.keys()];
  const splitOrder = shuffleRows(people.length, 1);
  const halfCount = Math.floor(people.length / 2);
  const holdoutRanks = shuffleRows(people.length, 0);
  const trainingRows = allRows.filter((row) => holdoutRanks[row] >= Math.round(people.length * 0.3));
  const selectRows = (rows, conditions) => {
    const tests = conditions.split(/; | and /).map(parseCondition);
    return rows.filter((row) => tests.every((test) => test(people[row])));
  };
  const tableParsers = [
    [/kept for checking/, 'subgroup', (label) => selectRows(splitOrder.slice(halfCount), label)],
    [/a random half/, 'leaf', (label) => selectRows(splitOrder.slice(0, halfCount), label)],
    [/the tree learned from/, 'leaf', (label) => selectRows(trainingRows, label)],
    [/^Share who got [^,]*$/, 'group', (label) => selectRows(allRows, `Group is ${label}`)],
    [/out of those with /, 'refusal', (label) => selectRows(allRows, `Group is ${label}; Outcome is Yes`)],
    [/out of those without /, 'error', (label) => selectRows(allRows, `Group is ${label}; Outcome is No`)],
  ];
  return csv
    .replace(/^\ufeff/, '')
    .split('\r\n\r\n')
    .flatMap((table) => {
      const [[heading], ...lines] = Papa.parse(table, { delimiter: ',' }).data;
      const [, kind, getRows] = tableParsers.find(([pattern]) => pattern.test(heading)) ?? [];
      return lines.flatMap(([label, ...cells]) => {
        const count = parseCount(cells.join(' '));
        if (!count || /^Share of each group/.test(heading)) return [];
        if (!kind) throw new Error(`No parser matches the table ${heading}`);
        const rows = getRows(label);
        const { min, max, total } = count;
        if (rows.length !== total)
          throw new Error(`${heading}: ${label} has ${rows.length} rows, not ${total}`);
        return kind === 'refusal'
          ? { kind, rows, min: total - max, max: total - min }
          : { kind, rows, min, max };
      });
    });
}

/** Tightens each cell's `[min, max]` in place to a fixed point. False if some sum cannot be satisfied. */
function propagateLimits(limits, sums) {
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const { cells, min, max } of sums) {
      const [low, high] = [0, 1].map((end) => cells.reduce((sum, cell) => sum + limits[cell][end], 0));
      if (low > max || high < min) return false;
      for (const cell of cells) {
        const [from, to] = limits[cell];
        limits[cell] = [Math.max(from, min - high + to), Math.min(to, max - low + from)];
        hasChanged ||= limits[cell][0] > from || limits[cell][1] < to;
      }
    }
  }
  return true;
}

/** Depth-first search for integer counts that satisfy `sums`. `hints` only orders the search. */
function hasSolution(givenLimits, sums, hints) {
  const limits = [...givenLimits];
  if (!propagateLimits(limits, sums)) return false;
  const widths = limits.map(([min, max]) => max - min || Infinity);
  const cell = widths.indexOf(Math.min(...widths));
  const [min, max] = limits[cell];
  if (min === max) return true;
  return Array.from({ length: max - min + 1 }, (_, offset) => min + offset)
    .sort((first, second) => Math.abs(first - hints[cell]) - Math.abs(second - hints[cell]))
    .some((count) => hasSolution(limits.with(cell, [count, count]), sums, hints));
}

/** The groups whose stated range the other figures narrow, and the rows whose decision they determine. */
export function findDisclosures(constraints, isYes) {
  const signatures = isYes.map((_, row) => constraints.map(({ rows }) => +rows.includes(row)).join(''));
  const cells = [...Map.groupBy(isYes.keys(), (row) => signatures[row]).values()];
  const sums = constraints.map(({ rows, min, max }) => ({
    cells: [...cells.keys()].filter((cell) => rows.includes(cells[cell][0])),
    min,
    max,
  }));
  const limits = cells.map((rows) => [0, rows.length]);
  const trueCounts = cells.map((rows) => rows.filter((row) => isYes[row]).length);
  if (
    !hasSolution(
      trueCounts.map((count) => [count, count]),
      sums,
      trueCounts,
    )
  )
    throw new Error('The true counts violate a printed constraint');
  const isPossible = (sum) => hasSolution(limits, [sum, ...sums], trueCounts);

  const narrowedGroups = constraints.filter(({ kind, min, max }, index) => {
    const counts = Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
    return (
      kind === 'group' && !counts.every((count) => isPossible({ ...sums[index], min: count, max: count }))
    );
  });
  const determinedRows = cells.flatMap((rows, cell) => {
    const canBeYes = trueCounts[cell] > 0 || isPossible({ cells: [cell], min: 1, max: rows.length });
    const canBeNo =
      trueCounts[cell] < rows.length || isPossible({ cells: [cell], min: 0, max: rows.length - 1 });
    return canBeYes && canBeNo ? [] : rows;
  });
  return { narrowedGroups, determinedRows };
}
