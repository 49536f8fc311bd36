/**
 * Loopback stand-ins for the breach sources and the lists of sites. Each has `url`, the `settings` that point Holdfast
 * at it, a log of `requests`, a `fault` to set to a name in FAULTS, and `close()`. Its data can be changed at any time.
 */
import { once } from 'node:events';
import http from 'node:http';

export const HIBP_KEY = '0123456789abcdef0123456789abcdef';

const json = (response, status, body, headers) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
const page = (response, status) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end('<html>Sign in to the Wi-Fi</html>');

/** `throttled` asks for a pause of the stand-in's `retryAfter` seconds, which Holdfast then keeps to. */
export const FAULTS = {
  'not found': (response) => page(response, 404),
  throttled: (response, { retryAfter }) =>
    json(response, 429, { statusCode: 429 }, retryAfter === null ? {} : { 'retry-after': retryAfter }),
  'an outage': (response) => page(response, 503),
  'no answer': () => undefined,
  'a stalled answer': (response) => response.writeHead(200).write('['),
  'a web page': (response) => page(response, 200),
  'an empty answer': (response) => response.end(''),
  'an empty list': (response) => json(response, 200, []),
  'another shape': (response) => json(response, 200, { status: 'ok' }),
  'a cut-off answer': (response) => response.end('[{"Name":"Ad'),
  'a huge answer': (response) => response.end(`[${' '.repeat(9 * 1024 * 1024)}]`),
  'a redirect': (response, { url }) => response.writeHead(302, { location: `${url}/elsewhere` }).end(),
  'a dropped connection': (response) => response.destroy(),
};

async function startFakeServer(data, settingsFor, answer) {
  const fakeServer = { ...data, requests: [], fault: undefined, retryAfter: 1, latencyMs: 0 };
  const server = http.createServer(({ url, headers }, response) => {
    fakeServer.requests.push({ url, headers, at: Date.now() });
    if (fakeServer.fault in FAULTS) FAULTS[fakeServer.fault](response, fakeServer);
    else setTimeout(answer, fakeServer.latencyMs, fakeServer, new URL(url, fakeServer.url), headers, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(fakeServer, {
    url,
    settings: settingsFor(url),
    requestsFor: (address) =>
      fakeServer.requests.filter((request) => request.url.includes(encodeURIComponent(address))),
    close() {
      server.close().closeAllConnections();
    },
  });
}

/** A breach in Have I Been Pwned's shape, which XposedOrNot's stand-in takes too. It lost passwords unless told not. */
export const breach = (Name, more = {}) => ({
  Name,
  Title: Name,
  Domain: `${Name.toLowerCase()}.example`,
  BreachDate: '2019-05-24',
  AddedDate: '2019-08-09T14:24:01Z',
  ModifiedDate: '2019-08-09T14:24:01Z',
  PwnCount: 1000,
  Description: `In May 2019, <a href="https://news.example">${Name} was breached</a>.`,
  DataClasses: ['Email addresses', 'Passwords'],
  IsVerified: true,
  IsFabricated: false,
  IsSensitive: false,
  IsRetired: false,
  IsSpamList: false,
  ...more,
});

// So that each scan in a test reaches the stand-in.
const NO_REUSE = { HOLDFAST_BREACH_REUSE_SECONDS: '0' };

/** `catalogue` is a list of breaches, and `accounts` has such a list for each address. */
export function startHibpServer({ catalogue = [], accounts = {} } = {}) {
  return startFakeServer(
    { catalogue, accounts, key: HIBP_KEY },
    (url) => ({ HOLDFAST_HIBP_URL: url, HOLDFAST_HIBP_KEY: HIBP_KEY, HOLDFAST_HIBP_PER_MINUTE: '10000', ...NO_REUSE }),
    (hibp, { pathname, searchParams }, headers, response) => {
      if (/^(node|undici|)$/.test(headers['user-agent'] ?? '')) return page(response, 403);
      if (pathname === '/api/v3/breaches') return json(response, 200, hibp.catalogue);
      const account = /^\/api\/v3\/breachedaccount\/([^/]+)$/.exec(pathname)?.[1];
      if (!account) return page(response, 404);
      if (headers['hibp-api-key'] !== hibp.key) return json(response, 401, { statusCode: 401 });
      const found = hibp.accounts[decodeURIComponent(account).toLowerCase()] ?? [];
      if (found.length === 0) return response.writeHead(404).end();
      const isWhole = searchParams.get('truncateResponse') === 'false';
      json(response, 200, isWhole ? found : found.map(({ Name }) => ({ Name })));
    },
  );
}

const isUnusual = (address) => /[^\w.%+@-]/.test(address);

const detailsOf = ({ Name, Domain, BreachDate, DataClasses }) => ({
  breach: Name,
  domain: Domain,
  details: `${Name} was breached.`,
  xposed_date: BreachDate.slice(0, 4),
  xposed_data: DataClasses.join(';'),
  password_risk: 'unknown',
});

/**
 * Holdfast keeps to its real limits of 2 look-ups a second and 25 an hour. It has three more faults, in which the
 * analytics answer 404 and the plain check says what is the matter: `no analytics`, `hidden` and `an internal failure`.
 * As the real one does, it says "Not found" of an address with an unusual character.
 */
export function startXposedOrNotServer({ accounts = {} } = {}) {
  return startFakeServer(
    { accounts },
    (url) => ({ HOLDFAST_XPOSEDORNOT: '1', HOLDFAST_XPOSEDORNOT_URL: url, ...NO_REUSE }),
    ({ accounts, fault }, { pathname, searchParams }, _, response) => {
      if (pathname === '/v1/breach-analytics') {
        if (fault || isUnusual(searchParams.get('email'))) return json(response, 404, { detail: 'Not found' });
        const details = (accounts[searchParams.get('email')] ?? []).map(detailsOf);
        const ExposedBreaches = details.length > 0 ? { breaches_details: details } : null;
        return json(response, 200, { ExposedBreaches, ExposedPastes: null });
      }
      const email = decodeURIComponent(/^\/v1\/check-email\/([^/]+)$/.exec(pathname)?.[1] ?? '');
      if (!email || fault === 'an internal failure') return json(response, 404, { Error: 'Not found' });
      if (fault === 'hidden') return json(response, 404, { Error: 'No breaches found' });
      const names = (accounts[email] ?? []).map(({ Name }) => Name);
      if (names.length === 0 || isUnusual(email)) return json(response, 200, { Error: 'Not found', email: null });
      json(response, 200, { breaches: [names], email, status: 'success' });
    },
  );
}

/** `sites` is in the shape of version 4: `{ 'example.com': { methods: ['totp'], documentation } }`. */
export function startDirectoryServer({ sites = {} } = {}) {
  return startFakeServer(
    { sites },
    (url) => ({ HOLDFAST_2FA_DIRECTORY_URL: url }),
    (directory, { pathname }, _, response) =>
      pathname === '/v4/all.json' ? json(response, 200, directory.sites) : page(response, 404),
  );
}

/** `files` has Apple's lists by name, such as `{ 'shared-credentials.json': [{ shared: ['a.test', 'b.test'] }] }`. */
export function startResourcesServer({ files = {} } = {}) {
  return startFakeServer(
    { files },
    (url) => ({ HOLDFAST_PASSWORD_RESOURCES_URL: url }),
    (resources, { pathname }, _, response) => {
      const file = resources.files[pathname.replace('/apple/password-manager-resources/main/quirks/', '')];
      return file ? json(response, 200, file) : page(response, 404);
    },
  );
}
