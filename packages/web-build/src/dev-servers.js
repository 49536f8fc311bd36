/** The shell's dev server is the page's origin. It serves the remotes in hand itself, and passes the rest to a gateway. */

/**
 * @typedef {import('@holdfast/contracts').Remote} Remote
 * @typedef {Exclude<import('@rspack/core').Configuration['devServer'], false | undefined>} DevServer
 */

/**
 * @param {string} path
 * @param {() => unknown} answer
 * @returns {DevServer['setupMiddlewares']}
 */
function answering(path, answer) {
  /**
   * @param {import('node:http').IncomingMessage} request
   * @param {import('node:http').ServerResponse} response
   * @param {(error?: unknown) => void} next
   */
  function middleware(request, response, next) {
    if (request.url !== path) next();
    else {
      Promise.resolve(answer()).then(
        (json) => response.setHeader('content-type', 'application/json').end(JSON.stringify(json)),
        next,
      );
    }
  }
  return (middlewares) => [middleware, ...middlewares];
}

/**
 * @param {Remote} listing
 * @returns {DevServer}
 */
export function remoteDevServer(listing) {
  const port = Number(process.env.PORT ?? 0);
  return {
    host: '127.0.0.1',
    port,
    allowedHosts: ['localhost'],
    static: false,
    client: { webSocketURL: `ws://localhost:${port}/ws` },
    setupMiddlewares: answering('/listing', () => listing),
  };
}

/** @param {string} url @returns {Promise<unknown>} */
const fetchJson = async (url) => (await fetch(url)).json();

/** @returns {DevServer} */
export function shellDevServer() {
  const { HOLDFAST_DEV_GATEWAY: gateway = '', HOLDFAST_DEV_REMOTES: origins = '' } = process.env;
  const inHand = new Map(new URLSearchParams(origins));

  async function registry() {
    const { remotes } = /** @type {{ remotes: Remote[] }} */ (await fetchJson(`${gateway}/api/registry`));
    const own = await Promise.all([...inHand.values()].map((origin) => fetchJson(`${origin}/listing`)));
    return { remotes: [...remotes.filter(({ name }) => !inHand.has(name)), ...own] };
  }

  return {
    host: process.env.HOST ?? '127.0.0.1',
    port: Number(process.env.PORT ?? 3000),
    allowedHosts: ['localhost'],
    historyApiFallback: true,
    // Compression would hold back server-sent events.
    compress: false,
    static: false,
    setupMiddlewares: answering('/api/registry', registry),
    proxy: [
      ...[...inHand].map(([name, target]) => ({ context: [`/remotes/${name}/`], target })),
      { context: ['/api', '/remotes'], target: gateway, changeOrigin: true },
    ],
  };
}
