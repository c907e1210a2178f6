import { html, nothing } from 'lit';
import type { ReadOptions, Standings } from '../../../engine/api.ts';
import { downloadFile } from '../../../figures/download.ts';
import type { SetState } from '../../../framework/lab.ts';
import { joinSentences } from '../../../i18n/rich-text.ts';
import { NO_ANSWERS } from '../../../report/answers.ts';
import { quoteValue } from '../../../report/format/values.ts';
import readingMessages from '../../../scenes/reading/messages/questions.gen.ts';
import { drawPreview } from '../../../scenes/reading/preview.ts';
import { findReadQuestion } from '../../../scenes/reading/question.ts';
import { createPastedFile, TABLE_FILE_EXTENSIONS } from '../../../scenes/reading/read-file.ts';
import { renderReadOptions } from '../../../scenes/reading/read-options.ts';
import figureMessages from '../messages/figure.gen.ts';
import fileMessages from '../messages/files.gen.ts';
import storyMessages from '../messages/story.gen.ts';
import { correctAudit, createAudit, markSaved, switchAudit } from '../open-audits.ts';
import { isSavedAudit, openSavedAudit, SAVED_AUDIT_EXTENSION } from '../saved-audit.ts';
import type { AuditSession } from '../session.ts';
import { type Audit, SAMPLE_INPUT, type State } from '../state.ts';
import { selectionScene } from './findings.ts';
import { addFallbackTable, describeTableSource, type ExplainedScene, type StudyView } from './study-scene.ts';

const messages = storyMessages.start;

/** A transparent file input covers the zone, so that it has the native keyboard behaviour. */
function renderDropZone(openFile: (file: File) => void) {
  const handleChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Cleared, so that selecting the same file again fires another change event.
    input.value = '';
    if (file) openFile(file);
  };
  const handleDrag = (event: DragEvent) => {
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle('is-over', event.type === 'dragover');
    const file = event.type === 'drop' && event.dataTransfer?.files[0];
    if (file) openFile(file);
  };
  return html`<label class="drop-zone" @dragover=${handleDrag} @dragleave=${handleDrag} @drop=${handleDrag}>
    <input type="file" accept="${TABLE_FILE_EXTENSIONS},${SAVED_AUDIT_EXTENSION}" @change=${handleChange} />
    <svg viewBox="0 0 40 32" width="40" height="32" aria-hidden="true">
      <path d="M5 1h30a4 4 0 0 1 4 4v22a4 4 0 0 1-4 4H5a4 4 0 0 1-4-4V5a4 4 0 0 1 4-4zM1 10h38M1 17h38M1 24h38M14 10v21M27 10v21" />
    </svg>
    <span><b>${fileMessages.drop}</b> <u>${fileMessages.browse}</u> <small>${fileMessages.formats}</small></span>
  </label>`;
}

function renderPasteInput(openFile: (file: File) => void) {
  const handlePaste = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain');
    if (!text) return;
    event.preventDefault();
    openFile(createPastedFile(text));
  };
  const handleChange = ({ target }: Event) => {
    const { value } = target as HTMLTextAreaElement;
    if (value.trim()) openFile(createPastedFile(value));
  };
  return html`<label class="field">${fileMessages.paste}<textarea rows="1" wrap="off" spellcheck="false" autocomplete="off" @paste=${handlePaste} @change=${handleChange}></textarea></label>`;
}

function renderFileControls(session: AuditSession, { previousAudits }: State, setState: SetState<State>) {
  const openAudit = (audit: Audit) => setState((state) => switchAudit(state, session.input, audit));
  const openTable = (file: File) => openAudit(createAudit({ file, options: {}, answers: NO_ANSWERS }));
  const restoreAudit = (audit: Audit) =>
    setState((state) => ({ ...switchAudit(state, session.input, audit), ...markSaved(audit, state) }));
  // An invalid saved audit goes through `openTable`, whose preview shows the error.
  const openFile = (file: File) =>
    isSavedAudit(file)
      ? void openSavedAudit(file).then(restoreAudit, () => openTable(file))
      : openTable(file);
  const { input, file, preview } = session.failedAttempt ?? session;
  const setReadOptions = (options: ReadOptions) =>
    setState((state) => correctAudit(state, session.input, { ...input, options }));
  const renderLink = (label: string, onClick: () => void) =>
    html`<button class="link" @click=${onClick}>${label}</button>`;

  const otherAudits = previousAudits.filter(
    ({ work }) =>
      work.file && (work.file !== input.file || (session.failedAttempt && work === session.input)),
  );
  const sampleAudit = previousAudits.find(({ work }) => !work.file) ?? createAudit(SAMPLE_INPUT);
  return html`${renderDropZone(openFile)} ${renderPasteInput(openFile)}
    ${input.file && !isSavedAudit(file) ? renderReadOptions(preview, input.options, setReadOptions) : nothing}
    <div class="ways-back">
      ${otherAudits.map((audit) => renderLink(fileMessages.backToFile({ fileName: audit.work.file?.name ?? '' }), () => openAudit(audit)))}
      ${input.file ? renderLink(fileMessages.backToSample, () => openAudit(sampleAudit)) : renderLink(fileMessages.downloadSample, () => downloadFile(file.name, file))}
    </div>`;
}

function formatPreviewTitle({ file, failedAttempt }: AuditSession): string {
  if (!failedAttempt) return messages.figureTitle.read({ fileName: quoteValue(file.name) });
  const fileName = failedAttempt.file.name;
  return findReadQuestion(failedAttempt.preview)
    ? readingMessages.title({ fileName })
    : messages.figureTitle.unreadable({ fileName: quoteValue(fileName) });
}

/** The selection rates of the sample, or the preview of the user's file if there is one. */
export const startScene: ExplainedScene<StudyView<Standings>> = {
  computeView: selectionScene.computeView,
  renderPanel: ({ state, view, setState }) => renderFileControls(view.session, state, setState),
  drawFigure(context) {
    const { session } = context.view;
    const { input, preview } = session.failedAttempt ?? session;
    if (!input.file) {
      const figure = selectionScene.drawFigure(context);
      return { ...figure, title: joinSentences(messages.figureTitle.sample, figure.title) };
    }
    const openFileName = session.input.file?.name;
    const errorNote = openFileName
      ? fileMessages.fileStillOpen({ fileName: quoteValue(openFileName) })
      : fileMessages.sampleStillOpen;
    return {
      title: formatPreviewTitle(session),
      source: session.failedAttempt ? figureMessages.source.unread : describeTableSource(session),
      ...addFallbackTable(drawPreview(preview, errorNote)),
    };
  },
  explainView({ view }) {
    const { input, failedAttempt } = view.session;
    if (failedAttempt)
      return findReadQuestion(failedAttempt.preview)
        ? messages.explanation.question
        : messages.explanation.unreadable;
    return input.file ? messages.explanation.ownTable : messages.explanation.sample;
  },
};
