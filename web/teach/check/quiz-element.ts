import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { live } from 'lit/directives/live.js';
import { createTextBlob, downloadFile } from '../../figures/download.ts';
import { renderIcon } from '../../figures/icons.ts';
import type { Option, Quiz } from '../../framework/quiz.ts';
import { labs } from '../../labs/index.ts';
import { loadQuiz } from '../../labs/load-quiz.ts';
import { tabStore } from '../../player/tab-store.ts';
import messages from '../messages/check.gen.ts';
import { type AttemptedQuestion, loadAttempts, recordAttempt } from './attempts.ts';
import styles from './check.css?inline';
import { formatSubmission, type GuessRecord } from './submission.ts';

/** The worksheets use the same key. */
const NAME_KEY = 'name';

const storeName = (event: Event) => tabStore.write(NAME_KEY, (event.target as HTMLInputElement).value);

/** The end of a lab: its key points, a quiz, and a download of the reader's answers. */
export class QuizElement extends LitElement {
  static override styles = unsafeCSS(styles);
  static override properties = { lab: {}, guesses: { attribute: false }, quiz: { state: true } };

  lab = '';
  guesses: GuessRecord[] = [];
  private quiz: Quiz | Error | undefined;

  protected override willUpdate(changedProperties: PropertyValues): void {
    if (changedProperties.has('lab')) void this.fetchQuiz(this.lab);
  }

  protected override render() {
    if (!this.quiz) return nothing;
    if (this.quiz instanceof Error) return html`<p role="alert">${this.quiz.message}</p>`;
    const questions = loadAttempts(this.lab, this.quiz.questions);
    const total = questions.length;
    const answeredCount = questions.filter(({ attempts }) => attempts.length > 0).length;
    const progress =
      answeredCount === 0 ? messages.questionCount({ total }) : messages.progress({ answeredCount, total });
    return html`<h2>${messages.keyPoints}</h2>
      <ul class="remember">${this.quiz.keyPoints.map((point) => html`<li>${point}</li>`)}</ul>
      <details>
        <summary>${messages.title} <small>${progress}</small></summary>
        <div class="questions">${questions.map((question) => this.renderQuestion(question))}</div>
        <form @submit=${(event: SubmitEvent) => this.downloadSubmission(event, questions)}>
          <label>${messages.studentName}<input name="student" autocomplete="off" .value=${live(tabStore.read(NAME_KEY))} @input=${storeName} /></label>
          <button>${renderIcon('download')}${messages.save}</button>
          <small>${messages.saveNote}</small>
        </form>
      </details>`;
  }

  /** An incorrect attempt reveals only its own feedback. A correct attempt reveals that of every option. */
  private renderQuestion(question: AttemptedQuestion) {
    const { attempts } = question;
    const isSolved = attempts.some(({ isCorrect }) => isCorrect);
    const renderOption = (option: Option) => {
      const wasTried = attempts.includes(option);
      const isExplained = wasTried || isSolved;
      const selectOption = () => {
        if (!isExplained) recordAttempt(question, option);
        this.requestUpdate();
      };
      const verdict = messages.verdicts[option.isCorrect ? 'correct' : wasTried ? 'incorrect' : 'untried'];
      return html`<div class=${wasTried ? (option.isCorrect ? 'right' : 'wrong') : ''}>
        <button aria-disabled=${isExplained} @click=${selectOption}>${wasTried ? renderIcon(option.isCorrect ? 'tick' : 'close') : nothing}${option.text}</button>
        <p aria-live=${isSolved && !wasTried ? 'off' : 'polite'}>${isExplained ? html`<b>${verdict}</b> ${option.feedback}` : nothing}</p>
      </div>`;
    };
    return html`<fieldset><legend>${question.question}</legend>${question.options.map(renderOption)}</fieldset>`;
  }

  private async fetchQuiz(lab: string): Promise<void> {
    const quiz = await loadQuiz(lab).catch((error: Error) => error);
    if (lab === this.lab) this.quiz = quiz;
  }

  private downloadSubmission(event: SubmitEvent, questions: AttemptedQuestion[]): void {
    event.preventDefault();
    const entry = labs.find(({ id }) => id === this.lab);
    if (!entry) return;
    const name = String(new FormData(event.target as HTMLFormElement).get('student'));
    const text = formatSubmission(entry, name, this.guesses, questions);
    downloadFile(`${entry.id}-answers.txt`, createTextBlob(text));
  }
}

customElements.define('bias-lab-check', QuizElement);
