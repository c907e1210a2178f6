import { formatList } from '../i18n/formatters.ts';
import type { Player } from '../player/player.ts';
import { QuizElement } from '../teach/check/quiz-element.ts';
import type { GuessRecord } from '../teach/check/submission.ts';

function getGuessRecords({ lesson, state }: Player): GuessRecord[] {
  return lesson.entries.flatMap(({ id, title, step: { guess } }) => {
    const recordedGuess = state.progress.guesses.get(id);
    if (!guess || !recordedGuess?.answers.length) return [];
    const getOptionLabel = (key: string) => guess.options[key] ?? key;
    const selectedLabel =
      recordedGuess.picked === undefined ? undefined : getOptionLabel(recordedGuess.picked);
    const answer = formatList(recordedGuess.answers.map(getOptionLabel), 'or');
    return { step: title, question: guess.question, selectedOption: selectedLabel, answer };
  });
}

const elementByPlayer = new WeakMap<Player, QuizElement>();

/** Always the same element for `player`, so that it keeps its state when a change of width moves it. */
export function renderLabEnd(player: Player): QuizElement {
  const element = elementByPlayer.get(player) ?? new QuizElement();
  elementByPlayer.set(player, element);
  return Object.assign(element, { lab: player.lesson.id, guesses: getGuessRecords(player) });
}
