/** The locale of every `Intl` formatter. A build for another language replaces this module. */
export const LOCALE: string = 'en-GB';
