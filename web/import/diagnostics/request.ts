// Errors in a request, which the main thread raises before the reader is loaded.

import { BiasLabError } from '../error.ts';
import messages from '../messages/request.gen.ts';
import type { ReadOptions } from '../types.ts';
import { quoteText, toMegabytes } from './format.ts';

export const createInvalidOptionError = (option: keyof ReadOptions, value: unknown) =>
  new BiasLabError('setting', messages.invalidOption[option]({ value: quoteText(String(value)) }), option);

export const createUnknownOptionError = (name: string) =>
  new BiasLabError('setting', messages.unknownOption({ option: quoteText(name) }));

export const createFileSizeError = (byteCount: number, maxByteCount: number) =>
  new BiasLabError(
    'limit',
    messages.fileSize({ size: toMegabytes(byteCount), limit: toMegabytes(maxByteCount) }),
  );
