// The script of embed.html, which maps its address to the attributes of a `<bias-lab>` element.
import { reportHeight } from '../embed/frame-height.ts';
import { isView } from '../framework/address.ts';
import { isBrowserSupported } from './browser-support.ts';
import { parseRoute } from './route.ts';

const element = document.createElement('bias-lab');

function syncAttributes(): void {
  const { page, path, query } = parseRoute(location.hash);
  const view = new URLSearchParams(query).getAll('view').find(isView);
  const attributes = { lab: page, step: path[0], view, state: query };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value ?? '');
}

syncAttributes();
addEventListener('hashchange', syncAttributes);
document.body.style.margin = '0';
if (isBrowserSupported()) document.body.append(element);
reportHeight(document.documentElement);
