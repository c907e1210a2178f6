// Labels and values, combined for a figure's description or table.
import { formatList } from '../i18n/formatters.ts';
import captions from './messages/captions.gen.ts';

export const appendNote = (value: string, note: string | undefined): string =>
  note ? captions.withNote({ value, note }) : value;

/** "label: value" */
export const formatLabelledValue = (label: string, value: string): string =>
  captions.labelled({ label, value });

/** "label: value." */
export const describeValue = (label: string, value: string): string =>
  captions.labelledSentence({ label, value });

type Entry = readonly [label: string, value: string];

/** "label value" */
export const formatEntry = ([label, value]: Entry): string => captions.listItem({ label, value });

/** "heading: label value, label value." */
export const describeValues = (heading: string, entries: Entry[]): string =>
  describeValue(heading, formatList(entries.map(formatEntry), 'comma'));

/** `text` with a full stop. */
export const formatSentence = (text: string): string => captions.sentence({ text });
