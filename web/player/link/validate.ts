// A link or the tab's session may hold anything, so a snapshot is validated before it is used.
import * as v from 'valibot';
import { isValidFieldValue } from '../../framework/schema.ts';
import type { Entry, Lesson } from '../../lessons/lesson.ts';
import { findEntry } from '../../lessons/lesson.ts';
import type { Snapshot } from './snapshot.ts';

/** Valibot's `record` accepts arrays and skips keys such as `__proto__`, so the keys are checked separately. */
const isValidRecord = (value: unknown, isValidPair: (key: string, item: unknown) => unknown): boolean =>
  value?.constructor === Object && Object.entries(value).every(([key, item]) => isValidPair(key, item));

/** Whether `changes` is an object of objects, which is all that upgrading a snapshot assumes. */
export const hasChangesShape = (changes: unknown): boolean =>
  isValidRecord(changes, (_id, change) => isValidRecord(change, () => true));

const isValidValue = ({ step }: Entry, name: string, value: unknown) =>
  isValidFieldValue(step.schema[name], value);

function isValidGuess({ step }: Entry, guess: unknown): boolean {
  const option = v.picklist(Object.keys(step.guess?.options ?? {}));
  return v.is(v.tuple([v.nullable(option), v.pipe(v.array(option), v.maxLength(100)), v.boolean()]), guess);
}

export function isValidSnapshot(lesson: Lesson, { shared, changes, guesses }: Snapshot): boolean {
  const isValidSharedValue = (key: string, value: unknown) => {
    const owner = lesson.entries.find(({ sharedPrefix }) => key.startsWith(sharedPrefix));
    const name = key.slice(owner?.sharedPrefix.length);
    return owner?.step.schema[name]?.isShared && isValidValue(owner, name, value);
  };
  const isRecordByEntry = (record: unknown, isValidItem: (entry: Entry, item: unknown) => boolean) =>
    isValidRecord(record, (id, item) => {
      const entry = findEntry(lesson, id);
      return entry && isValidItem(entry, item);
    });
  return (
    isValidRecord(shared, isValidSharedValue) &&
    isRecordByEntry(changes, (entry, change) =>
      isValidRecord(change, (name, value) => isValidValue(entry, name, value)),
    ) &&
    isRecordByEntry(guesses, isValidGuess)
  );
}
