// Text from a user's table, made safe to embed in the product's own sentences, figures and files.

const BIDI_CONTROLS = /\p{Bidi_Control}/gu;
/** The blocks that Unicode reserves for right-to-left scripts, including their presentation forms. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Right-to-left words, joined by one space, mark of punctuation or non-joiner. */
const RIGHT_TO_LEFT_RUN = new RegExp(
  `${RIGHT_TO_LEFT.source}(?:[ .'"\\u200c-]?${RIGHT_TO_LEFT.source})*`,
  'gu',
);

export const stripBidiControls = (text: string): string => text.replace(BIDI_CONTROLS, '');

/** For JSON text, whose values must not change. */
export const escapeBidiControls = (json: string): string =>
  json.replace(BIDI_CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Removes bidirectional controls from `value` and, if it has right-to-left characters, wraps it in a
 * first-strong isolate, so that it cannot reorder the text around it.
 */
export function isolateText(value: string | number | null): string {
  const text = stripBidiControls(String(value));
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** The same for a finished line, in which the limits of each value are no longer known. */
export const isolateRuns = (line: string): string =>
  stripBidiControls(line).replace(RIGHT_TO_LEFT_RUN, '\u2068$&\u2069');
