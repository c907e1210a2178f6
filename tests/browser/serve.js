import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Starts an HTTP server on a free port, which gives it a distinct origin. */
export async function startServer(handleRequest) {
  const server = createServer(handleRequest).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Serves `directory`, without CORS, which puts the site under a sub-path. `getHeaders(path)` overrides response headers. */
export async function serveDirectory(getHeaders = () => ({}), directory = 'dist') {
  const serveFile = sirv(new URL(`../../${directory}`, import.meta.url).pathname, { dev: true });
  const { origin, close } = await startServer((request, response) => {
    for (const [name, value] of Object.entries(getHeaders(request.url))) response.setHeader(name, value);
    serveFile(request, response);
  });
  return { url: `${origin}/site/`, close };
}
