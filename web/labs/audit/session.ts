import sampleUrl from '../../../datasets/grants.csv?url';
import type { Preview, Table } from '../../engine/api.ts';
import { fetchBytes } from '../../engine/fetch-bytes.ts';
import type { CachedEngine } from '../../framework/cached-engine.ts';
import type { SetState } from '../../framework/lab.ts';
import type { Answers } from '../../report/answers.ts';
import { memoizeByOwner } from '../../report/memoize.ts';
import { findReadQuestion } from '../../scenes/reading/question.ts';
import { createFailedPreview, readPreview } from '../../scenes/reading/read-file.ts';
import { getActiveAudit } from './open-audits.ts';
import { isSavedAudit, openSavedAudit } from './saved-audit.ts';
import { type AuditInput, SAMPLE_INPUT, type State } from './state.ts';

interface ReadAttempt {
  input: AuditInput;
  file: File;
  preview: Preview;
}

/** The table that is open. */
export interface AuditSession extends ReadAttempt {
  table: Table;
  /** Set if the requested file could not be read, and `table` is a fallback. */
  failedAttempt?: ReadAttempt;
}

export const fetchSampleFile = (cachedEngine: CachedEngine) =>
  memoizeByOwner(cachedEngine, 'sample', async () => new File([await fetchBytes(sampleUrl)], 'grants.csv'));

async function readInput(cachedEngine: CachedEngine, input: AuditInput): Promise<ReadAttempt> {
  const file = input.file ?? (await fetchSampleFile(cachedEngine));
  if (!isSavedAudit(file))
    return { input, file, preview: await readPreview(cachedEngine, { file, options: input.options }) };
  return memoizeByOwner(file, 'opened', () => openSavedAudit(file)).then(
    (audit) => readInput(cachedEngine, audit.work),
    (error) => ({ input, file, preview: createFailedPreview(error) }),
  );
}

/** Opens the requested table. Falls back to the most recent readable one, and then to the sample. */
export async function openSession(
  cachedEngine: CachedEngine,
  { work, previousAudits }: State,
): Promise<AuditSession> {
  let failedAttempt: ReadAttempt | undefined;
  for (const input of [work, ...previousAudits.map((audit) => audit.work), SAMPLE_INPUT]) {
    const attempt = await readInput(cachedEngine, input);
    if (attempt.preview.table) return { ...attempt, table: attempt.preview.table, failedAttempt };
    failedAttempt ??= attempt;
  }
  throw new Error(failedAttempt?.preview.problem?.message);
}

/** Set while the requested file has an open `ReadQuestion`. The fallback table's figures must then not be shown. */
export function getPendingRead({ failedAttempt }: AuditSession) {
  const question = failedAttempt && findReadQuestion(failedAttempt.preview);
  return question && { ...failedAttempt, question };
}

export type UpdateAnswers = (getChange: (answers: Answers) => Partial<Answers>) => void;

/** `renderedState` is the state from which `session` was computed, which may be stale. */
export const createAnswerUpdater =
  (session: AuditSession, renderedState: State, setState: SetState<State>): UpdateAnswers =>
  (getChange) =>
    setState((state) => {
      const audit = state.work === renderedState.work ? getActiveAudit(state, session.input) : state;
      const { work, tools, isConfidential } = audit;
      const change = { work: { ...work, answers: { ...work.answers, ...getChange(work.answers) } } };
      // After a failed read, an answer makes the fallback audit current again.
      return work === state.work ? change : { ...change, tools, isConfidential };
    });
