import { readFile } from 'node:fs/promises';

/** The libraries linked into the WebAssembly modules. Their licence texts are in licenses/. */
const WASM_LIBRARIES = {
  boost: 'Boost (BSL-1.0)',
  eigen: 'Eigen (MPL-2.0), unmodified; its source is at https://gitlab.com/libeigen/eigen',
  emscripten: 'Emscripten (MIT)',
  llvm: 'LLVM libc++, libc++abi, libunwind and compiler-rt (Apache-2.0 WITH LLVM-exception)',
  musl: 'musl (MIT)',
};

const DATASET_NOTICES = `## Data

Adult: Barry Becker and Ronny Kohavi (1996), UCI Machine Learning Repository, doi:10.24432/C5XW20. Licensed under CC BY 4.0
(https://creativecommons.org/licenses/by/4.0/). A header is added, the column fnlwgt is dropped, and missing values are blank.

COMPAS: counts made from the data that ProPublica published.
`;

/** One list for everything that ships. Each of `bundleLicences` is Vite's list for one build. */
export async function mergeLicences(bundleLicences: string[]): Promise<string> {
  const scriptNotices = bundleLicences
    .flatMap((list) => list.split(/^(?=## \S+ - \d)/m).slice(1))
    .map((entry) => `${entry.trim()}\n`);
  const wasmNotices = await Promise.all(
    Object.entries(WASM_LIBRARIES).map(
      async ([file, name]) => `## ${name}\n\n${await readFile(`licenses/${file}.txt`, 'utf8')}`,
    ),
  );
  const projectNotice = `## Bias Lab (MIT)\n\n${await readFile('LICENSE', 'utf8')}`;
  return [
    '# Licences\n',
    projectNotice,
    DATASET_NOTICES,
    ...wasmNotices,
    ...[...new Set(scriptNotices)].sort(),
  ].join('\n');
}
