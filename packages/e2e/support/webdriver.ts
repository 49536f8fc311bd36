/** A W3C WebDriver client, for the browsers that Playwright drives only in builds of its own. */
import { vi } from 'vitest';

export const PATIENCE = { timeout: 20_000, interval: 100 };
/** WebDriver's codes for keys that type nothing. */
export const KEYS = { shift: '\uE008', control: '\uE009', alt: '\uE00A', enter: '\uE007', escape: '\uE00C' };

async function request(url, body, method) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts the browser, and resolves to a function that sends it a command. */
export async function newSession(port, capabilities) {
  const base = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => request(`${base}/status`, undefined, 'GET'), PATIENCE);
  const { sessionId } = await request(`${base}/session`, { capabilities: { alwaysMatch: capabilities } }, 'POST');
  return (path, body, method = 'POST') => request(`${base}/session/${sessionId}${path}`, body, method);
}

/** Holds the keys down together. */
export function pressKeys(send, keys) {
  const actions = [
    ...keys.map((value) => ({ type: 'keyDown', value })),
    ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
  ];
  return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
}

/** Runs in the page. A layout for one width keeps hidden copies of some controls of the other. */
function findShown(xpath) {
  const found = document.evaluate(xpath, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const elements = Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
  return elements.filter((element) => element.checkVisibility({ visibilityProperty: true }));
}

/** The session's tab. Elements are named by XPath, and `click` and `type` wait for theirs. */
export function tabOf(send) {
  const evaluate = (run, ...args) => send('/execute/sync', { script: `return (${run})(...arguments)`, args });

  const act = (xpath, command, body, method) =>
    vi.waitFor(async () => {
      const [element] = await evaluate(findShown, xpath);
      if (!element) throw new Error(`${xpath} is not shown.`);
      return send(`/element/${Object.values(element)[0]}/${command}`, body, method);
    }, PATIENCE);

  return {
    evaluate,
    goTo: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    back: () => send('/back', {}),
    resize: (width, height) => send('/window/rect', { width, height }),
    count: async (xpath) => (await evaluate(findShown, xpath)).length,
    text: (xpath) => act(xpath, 'property/textContent', undefined, 'GET'),
    value: (xpath) => act(xpath, 'property/value', undefined, 'GET'),
    click: (xpath) => act(xpath, 'click', {}),
    type: (xpath, text) => act(xpath, 'value', { text }),
    press: (...keys) => pressKeys(send, keys),
    screenshot: async () => Buffer.from(await send('/screenshot', undefined, 'GET'), 'base64'),
  };
}
