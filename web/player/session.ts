// Keeps a lesson's progress in the tab, so that a reload loses none of what links omit.
import type { Lesson } from '../lessons/lesson.ts';
import { isEmptySnapshot, type Snapshot } from './link/snapshot.ts';
import { isValidSnapshot } from './link/validate.ts';
import { tabStore } from './tab-store.ts';

export function saveSession(key: string, snapshot: Snapshot): void {
  tabStore.write(key, isEmptySnapshot(snapshot) ? '' : JSON.stringify(snapshot));
}

/** Undefined if `key` is absent, or holds a snapshot that is invalid for this release of `lesson`. */
export function loadSession(key: string, lesson: Lesson): Snapshot | undefined {
  try {
    const snapshot = JSON.parse(tabStore.read(key));
    return isValidSnapshot(lesson, snapshot) ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** Identifies an embed across reloads, and distinguishes it from identical tags and iframes on the same page. */
export function getEmbedSessionKey(element: Element): string {
  const frameIndex = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
  const elementIndex = [...(element.getRootNode() as ParentNode).querySelectorAll('bias-lab')].indexOf(
    element,
  );
  const attributes = ['lab', 'step', 'view', 'state'].map((name) => element.getAttribute(name));
  return JSON.stringify([location.pathname + location.search, frameIndex, elementIndex, ...attributes]);
}
