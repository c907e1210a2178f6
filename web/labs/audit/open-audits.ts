import { downloadFile } from '../../figures/download.ts';
import type { OwnWork, SetState } from '../../framework/lab.ts';
import { NO_ANSWERS } from '../../report/answers.ts';
import { getManifestSettings, isSavedAudit, saveAudit } from './saved-audit.ts';
import type { Audit, AuditInput, State } from './state.ts';

// Tracks the audits that are open in the tab, and which of them have unsaved changes. `activeInput` is the input
// whose table is displayed. It differs from `state.work` if the requested file could not be read.

export const createAudit = (work: AuditInput): Audit => ({ work, tools: {}, isConfidential: false });

const getCurrentAudit = ({ tools, isConfidential }: State, work: AuditInput): Audit => ({
  work,
  tools,
  isConfidential,
});

const serializeAudit = (audit: Audit) => JSON.stringify(getManifestSettings(audit));

function isUnsaved(audit: Audit, { savedSnapshots }: State): boolean {
  const { file, answers, isAuthorProvided } = audit.work;
  if (!file || isAuthorProvided || answers === NO_ANSWERS) return false;
  return !savedSnapshots.some(
    (snapshot) => snapshot.file === file && snapshot.contents === serializeAudit(audit),
  );
}

export function markSaved(audit: Audit, { savedSnapshots }: State): Pick<State, 'savedSnapshots'> {
  const { file } = audit.work;
  if (!file) return { savedSnapshots };
  const otherSnapshots = savedSnapshots.filter((snapshot) => snapshot.file !== file);
  return { savedSnapshots: [...otherSnapshots, { file, contents: serializeAudit(audit) }] };
}

/** The state change that opens `nextAudit`. It keeps the replaced audit, and each previous one that has answers. */
export function switchAudit(state: State, activeInput: AuditInput, nextAudit: Audit): Partial<State> {
  // If the requested file could not be read, the active audit is already the first of `previousAudits`.
  const replacedAudits = activeInput === state.work ? [getCurrentAudit(state, activeInput)] : [];
  const previousAudits = [...replacedAudits, ...state.previousAudits].filter(
    ({ work }, index, audits) =>
      index === 0 ||
      (work.answers !== NO_ANSWERS &&
        work.file !== nextAudit.work.file &&
        index === audits.findIndex((candidateAudit) => candidateAudit.work.file === work.file)),
  );
  return { ...nextAudit, previousAudits };
}

/** The state change that reads the requested table again, with the options of `correctedInput`. */
export const correctAudit = (state: State, activeInput: AuditInput, correctedInput: AuditInput) =>
  switchAudit(state, activeInput, getCurrentAudit(state, correctedInput));

export const getActiveAudit = (state: State, activeInput: AuditInput): Audit =>
  (activeInput !== state.work && state.previousAudits.find(({ work }) => work === activeInput)) ||
  getCurrentAudit(state, activeInput);

export async function downloadAudit(
  state: State,
  activeInput: AuditInput,
  setState: SetState<State>,
): Promise<void> {
  const audit = getActiveAudit(state, activeInput);
  if (!activeInput.file) return;
  const file = await saveAudit(activeInput.file, audit);
  downloadFile(file.name, file);
  setState((latestState) => markSaved(audit, latestState));
}

/** Includes `previousAudits`: switching to the sample does not close the user's own audits. */
export function getOwnWork(state: State): OwnWork<State> | undefined {
  const { work, previousAudits } = state;
  const audits = [
    getCurrentAudit(state, work),
    ...previousAudits.filter((audit) => audit.work.file !== work.file),
  ];
  const ownAudits = audits.filter((audit) => audit.work.file);
  const [latestAudit] = ownAudits;
  if (!latestAudit) return undefined;
  const exportedAudit = ownAudits.find((audit) => audit.work.answers !== NO_ANSWERS) ?? latestAudit;
  return {
    isSaved: !ownAudits.some((audit) => isUnsaved(audit, state)),
    toFile() {
      const file = exportedAudit.work.file as File;
      return isSavedAudit(file) ? Promise.resolve(file) : saveAudit(file, exportedAudit);
    },
    getSavedChange: () => markSaved(exportedAudit, state),
  };
}
