/** The shell's dev server is the page's origin. It serves the remotes in hand itself, and passes the rest to a gateway. */

/**
 * @typedef {import('@holdfast/contracts').Remote} Remote
 * @typedef {Exclude<import('@rspack/core').Configuration['devServer'], false | undefined>} DevServer
 */

/**
 * @param {string} path
 * @param {() => unknown} answer
 * @returns {NonNullable<DevServer['setupMiddlewares']>}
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
    setupMiddlewares: answering('/remotes/listing.json', () => listing),
  };
}

/** @param {string} url @returns {Promise<unknown>} */
const fetchJson = async (url) => (await fetch(url)).json();

/**
 * What the page's origin needs: the gateway's registry with the remotes in hand put in, and the gateway for all the rest.
 * @param {string} gateway
 * @param {string[]} origins Those of the remotes' dev servers.
 */
function inFrontOf(gateway, origins) {
  async function registry() {
    const { remotes } = /** @type {{ remotes: Remote[] }} */ (await fetchJson(`${gateway}/api/registry`));
    const own = /** @type {Remote[]} */ (
      await Promise.all(origins.map((origin) => fetchJson(`${origin}/remotes/listing.json`)))
    );
    return { remotes: [...remotes.filter(({ name }) => !own.some((each) => each.name === name)), ...own] };
  }

  return {
    historyApiFallback: true,
    // Compression would hold back server-sent events.
    compress: false,
    setupMiddlewares: answering('/api/registry', registry),
    proxy: [{ context: ['/api/', '/remotes/'], target: gateway, changeOrigin: true }],
  };
}

/** @returns {DevServer} */
export function shellDevServer() {
  const { HOLDFAST_DEV_GATEWAY: gateway = '', HOLDFAST_DEV_REMOTES: origins = '' } = process.env;
  const inHand = new Map(new URLSearchParams(origins));
  const front = inFrontOf(gateway, [...inHand.values()]);
  return {
    ...front,
    host: process.env.HOST ?? '127.0.0.1',
    port: Number(process.env.PORT ?? 3000),
    allowedHosts: ['localhost'],
    static: false,
    proxy: [...[...inHand].map(([name, target]) => ({ context: [`/remotes/${name}/`], target })), ...front.proxy],
  };
}

/**
 * Outside the workspace there is no shell to compile, so the remote's dev server is the page's origin, and serves a built one.
 * @param {DevServer} own What `remoteDevServer` gave.
 * @param {string} gateway
 * @param {string} shellFolder
 * @returns {DevServer}
 */
export function standaloneDevServer(own, gateway, shellFolder) {
  const front = inFrontOf(gateway, [`http://127.0.0.1:${own.port}`]);
  return {
    ...own,
    ...front,
    static: { directory: shellFolder, watch: false },
    setupMiddlewares: (middlewares, server) =>
      front.setupMiddlewares(own.setupMiddlewares?.(middlewares, server) ?? middlewares, server),
  };
}
