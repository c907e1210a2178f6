export interface Route {
  /** A lab's id, or `teach`, or empty for the home page. */
  page: string;
  /** For a lab, its step. */
  path: string[];
  query: string;
}

/** Addresses are #/lab, #/lab/step and #/lab/step?query. */
export function parseRoute(hash: string): Route {
  const [address = '', ...query] = hash.split('?');
  const [, page = '', ...path] = address.split('/');
  return { page, path, query: query.join('?') };
}
