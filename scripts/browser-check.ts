import { readFile } from 'node:fs/promises';
import messages from '../web/app/messages/browserCheck.gen.ts';
import { OLDEST_VERSIONS } from './browsers.ts';

/**
 * An ES5 expression that is true in a supported browser. In any other it writes a message into each element that
 * matches `selector`.
 */
export async function createBrowserCheck(selector: string): Promise<string> {
  const source = await readFile('web/embed/browser-check.js', 'utf8');
  const code = source
    .slice(source.indexOf('function checkBrowser'))
    .replace(/^\s*\/\/.*$/gm, '')
    .replace(/\n\s*/g, '');
  const message = messages.unsupported({ ...OLDEST_VERSIONS, ios: OLDEST_VERSIONS.safari_ios });
  return `(${code})(${JSON.stringify(selector)},${JSON.stringify(message)})`;
}
