import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderIcon } from '../figures/icons.ts';
import { type Entry, getAdjacentEntry, type Lesson } from '../lessons/lesson.ts';
import messages from './messages/element.gen.ts';

export interface Position {
  lesson: Lesson;
  entry: Entry;
  goToEntry: (entry: Entry | undefined) => void;
}

const findChapter = ({ chapters }: Lesson, entry: Entry) =>
  chapters.find(({ entries }) => entries.includes(entry));

export const isStoryEnd = ({ lesson, entry }: Position): boolean =>
  lesson.chapters[0]?.entries.at(-1) === entry;

export function renderContents({ lesson, entry: currentEntry, goToEntry }: Position) {
  const currentChapter = findChapter(lesson, currentEntry);
  const entries = currentChapter?.entries ?? [];
  const onChapterChange = (event: Event) =>
    goToEntry(lesson.chapters[(event.target as HTMLSelectElement).selectedIndex]?.entries[0]);
  const entryList = html`<ol aria-label=${messages.steps}>${entries.map(
    (
      entry,
      index,
    ) => html`<li><button title=${entry.title} aria-label=${messages.stepLabel({ number: index + 1, title: entry.title })}
      aria-current=${entry === currentEntry ? 'step' : nothing} @click=${() => goToEntry(entry)}>${index + 1}</button></li>`,
  )}</ol>`;
  const chapterMenu = html`<select aria-label=${messages.chapters} @change=${onChapterChange}>
      ${lesson.chapters.map((chapter) => html`<option .selected=${live(chapter === currentChapter)}>${chapter.title}</option>`)}
    </select>`;
  return html`<nav class="contents" aria-label=${messages.chapters}>
    ${lesson.chapters.length > 1 ? chapterMenu : nothing}
    ${entries.length > 1 ? entryList : nothing}
  </nav>`;
}

/** Back and Next. At the end of a chapter, Next is labelled with the following chapter's title. */
export function renderPagination({ lesson, entry, goToEntry }: Position, isNextSecondary: boolean) {
  const [previous, next] = [getAdjacentEntry(lesson, entry, -1), getAdjacentEntry(lesson, entry, 1)];
  const nextChapter = next && findChapter(lesson, next);
  const nextLabel = nextChapter === findChapter(lesson, entry) ? messages.next : nextChapter?.title;
  return html`<div class="turns">
    ${previous ? html`<button class="quiet" @click=${() => goToEntry(previous)}>${renderIcon('back')}${messages.back}</button>` : nothing}
    ${
      next
        ? html`<button class="next ${isNextSecondary ? 'quiet' : 'primary'}" @click=${() => goToEntry(next)}>${nextLabel}${renderIcon('next')}</button>`
        : nothing
    }
  </div>`;
}

/** At the end of the story, the chapters that Next does not lead to. */
export function renderChapterChoice(position: Position) {
  const otherChapters = position.lesson.chapters.slice(2);
  if (!isStoryEnd(position) || otherChapters.length === 0) return nothing;
  return html`<fieldset class="control further"><legend>${messages.goFurther}</legend><div class="buttons">
    ${otherChapters.map(({ title, entries }) => html`<button class="quiet" @click=${() => position.goToEntry(entries[0])}>${title}</button>`)}
  </div></fieldset>`;
}
