import type { Snapshot } from '../player/link/snapshot.ts';
import type { Player } from '../player/player.ts';
import { createProgress } from '../player/progress/progress.ts';
import { createSnapshot, mergeSnapshot } from '../player/progress/snapshots.ts';
import { loadSession, saveSession } from '../player/session.ts';

/** A player, and where its progress is kept in the tab's store. */
export interface LessonSession {
  player: Player;
  /** Undefined if the progress is not stored. */
  storageKey?: string;
}

/** An embed stores no settings, so that a reload shows the figure as its author set it. */
export function saveProgress({ player, storageKey }: LessonSession, ownsPage: boolean): void {
  if (storageKey)
    saveSession(
      storageKey,
      createSnapshot(player.state.progress, ownsPage ? ['setting', 'answer'] : ['answer']),
    );
}

/** On the site, stored progress replaces `link`. In an embed, stored answers are merged over it. */
export function restoreProgress(
  session: LessonSession,
  link: Snapshot | undefined,
  { ownsPage, readsStore }: { ownsPage: boolean; readsStore: boolean },
): void {
  const { player, storageKey } = session;
  const storedSession = readsStore && storageKey ? loadSession(storageKey, player.lesson) : undefined;
  const snapshots = ownsPage ? [storedSession ?? link] : [link, storedSession];
  player.dispatch({
    type: 'replaceProgress',
    progress: snapshots.reduce(mergeSnapshot, createProgress(player.lesson)),
  });
  saveProgress(session, ownsPage);
}
