/** A keydown handler that calls `action` on Enter or Space, as a native button does. */
export const createActivationHandler = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  action();
};
