/** Receives the completed fraction of the running task, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;
