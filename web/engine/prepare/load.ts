/** Loaded on demand, to keep the golf embed small. */
export const loadPreparation = () => import('./index.ts');
