import { test as base } from './fixtures.js';
import { startServer } from './serve.js';

/** Sets everything that a host page can: inherited properties, the element's own style, and Bias Lab's class names. */
const CONFLICTING_STYLES = `
  html { font-size: 40px; }
  body { margin: 0; background: #fde; direction: rtl; }
  * {
    color: #f0f !important; font: italic 900 31px / 3 cursive !important; letter-spacing: 5px !important;
    word-spacing: 9px !important; text-transform: uppercase !important; text-align: center !important;
    text-indent: 30px !important; white-space: pre !important; text-shadow: 2px 2px #0f0 !important;
    fill: red !important; stroke: lime !important; cursor: wait !important; box-sizing: content-box !important;
    --ink: red !important; --card: lime !important; --sans: fantasy !important;
  }
  button, svg, figure, table, h2, .frame, .stage, .step { display: none !important; }
  p { overflow: hidden; }`;

const PLAIN_STYLES =
  'body { margin: 0; } .tall { height: 3000px; } .narrow { width: 320px; } .collapsed { display: none; }';

/** No inline script or style, no eval, no fetch, no workers, no images. */
const createStrictPolicy = (origin) =>
  `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; style-src 'self'; frame-src ${origin}`;

/** A third-party page that embeds the element, served from a second origin. */
class Blog {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.origin = new URL(site).origin;
    this.script = `<script src="${this.origin}/biaslab.js"></script>`;
    this.servers = [];
  }

  async openPost(body, options) {
    await this.page.goto(await this.publishPost(body, options));
  }

  /** Returns the URL of a page with `body`. `files` maps further paths to their contents. */
  async publishPost(body, { hasConflictingStyles = true, extraDirectives = '', policy, files = {} } = {}) {
    const contentByPath = {
      '/post': `<!doctype html><html lang="en"><title>A post</title><link rel="stylesheet" href="/blog.css">${body}`,
      '/blog.css': PLAIN_STYLES + (hasConflictingStyles ? CONFLICTING_STYLES : ''),
      ...files,
    };
    const server = await startServer(({ url }, response) => {
      const contentType =
        { css: 'text/css', js: 'text/javascript', csv: 'text/csv' }[url.split('.')[1]] ?? 'text/html';
      response.writeHead(url in contentByPath ? 200 : 404, {
        'Content-Type': `${contentType}; charset=windows-1252`,
        'Content-Security-Policy': policy ?? `${createStrictPolicy(this.origin)}; ${extraDirectives}`,
      });
      response.end(contentByPath[url]);
    });
    this.servers.push(server);
    return `${server.origin}/post#comments`;
  }
}

export const test = base.extend({
  blog: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const blog = new Blog(page, site);
    await use(blog);
    for (const server of blog.servers) server.close();
    base.expect(errors).toEqual([]);
  },
});

export const waitUntilSettled = (scope) =>
  scope.locator('.stage[aria-busy=false] .credits').first().waitFor();
