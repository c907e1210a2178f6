/** False if the page's browser check, which runs first, has shown its message. */
export const isBrowserSupported = (): boolean => !document.querySelector('.biaslab-unsupported');
