/** Debian's Firefox, through geckodriver. Playwright drives only its own build of Firefox, and no extension in it. */
/* global Ci, Services, WebExtensionPolicy */
import { freePort, launch, removeFolder, requireProgram, tempFolder } from '@holdfast/service-kit/testing';
import { vi } from 'vitest';
import { startRefusingProxy } from './refusing-proxy.ts';
import { newSession, PATIENCE, pressKeys, tabOf } from './webdriver.ts';

const preferencesFor = (proxyPort) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'ui.prefersReducedMotion': 1,
});

/**
 * Runs in the browser's own window. WebDriver cannot switch to a toolbar's popup, or to a frame in a closed shadow root,
 * so this finds a document by its address, and calls what WebDriver would: that document's Marionette actor.
 */
async function inDocument(pattern, action, xpath, text) {
  const context = [...Services.wm.getEnumerator('navigator:browser')]
    .flatMap(({ document }) => [...document.querySelectorAll('browser')])
    .flatMap(({ browsingContext }) => browsingContext?.getAllBrowsingContextsInSubtree() ?? [])
    .findLast(({ currentWindowGlobal }) => new RegExp(pattern).test(currentWindowGlobal?.documentURI.spec));
  if (action === 'exists') return Boolean(context);
  if (!context) throw new Error(`No document is at ${pattern}.`);
  const actor = context.currentWindowGlobal.getActor('MarionetteCommands');
  if (action === 'screenshot') return actor.takeScreenshot(null, 0, false, false);
  if (action === 'evaluate') return actor.executeScript(text, [], { timeout: 20_000 });
  const element = await actor.findElement('xpath', xpath, {});
  const capabilities = { toJSON: () => ({}) };
  if (!(await actor.isElementDisplayed(element, capabilities))) throw new Error(`${xpath} is hidden.`);
  if (action === 'text') return actor.getElementText(element);
  if (action === 'value') return actor.getElementProperty(element, 'value');
  if (!(await actor.isElementEnabled(element, capabilities))) throw new Error(`${xpath} is disabled.`);
  if (action === 'type') return actor.sendKeysToElement(element, text, capabilities);
  // A click may close the document before that can answer.
  return actor.clickElement(element, capabilities).catch((error) => {
    if (error.name !== 'AbortError') throw error;
  });
}

export async function startFirefox() {
  const [proxy, port, home] = [await startRefusingProxy(), await freePort(), tempFolder()];
  const ports = ['--port', port, '--marionette-port', await freePort()].map(String);
  const driver = launch(requireProgram('geckodriver'), [...ports, '--allow-system-access', '--profile-root', home], {
    env: { PATH: process.env.PATH, HOME: home, MOZ_CRASHREPORTER_DISABLE: '1' },
  });
  let send;

  async function stop() {
    await send?.('', undefined, 'DELETE').catch(() => undefined);
    await driver.stop();
    proxy.close();
    removeFolder(home);
  }

  try {
    const options = {
      binary: requireProgram('firefox-esr', 'firefox-esr'),
      args: ['-headless'],
      prefs: preferencesFor(proxy.address().port),
    };
    send = await newSession(port, { 'moz:firefoxOptions': options });
    await send('/moz/context', { context: 'chrome' });
  } catch (error) {
    await stop();
    throw error;
  }

  /** Runs a function in the browser's own window. */
  const inBrowser = (run, ...args) => send('/execute/sync', { script: `return (${run})(...arguments)`, args });

  return {
    stop,

    /** For a test of web pages alone. The other methods here need the browser's own window, which this leaves. */
    async openTab() {
      await send('/moz/context', { context: 'content' });
      return tabOf(send);
    },

    /** As "Load Temporary Add-on" does. Resolves to the extension's id. */
    async install(zip) {
      const id = await send('/moz/addon/install', { addon: zip.toString('base64'), temporary: true });
      const hasShortcuts = () => Boolean(globalThis.document.querySelector('keyset[id^=ext-keyset] key'));
      await vi.waitUntil(() => inBrowser(hasShortcuts), PATIENCE);
      return id;
    },

    async goTo(url) {
      await send('/moz/context', { context: 'content' });
      await send('/url', { url });
      await send('/moz/context', { context: 'chrome' });
      await inBrowser(() => globalThis.gBrowser.selectedBrowser.focus());
    },

    /** As the browser does when the extension has been idle. */
    endBackground: (id) =>
      inBrowser(async (each) => {
        const { extension } = WebExtensionPolicy.getByID(each);
        await extension.terminateBackground({ disableResetIdleForTest: true });
        return extension.backgroundState;
      }, id),

    /** Sends loopback addresses to the proxy too, which refuses them. */
    setOffline: (isOffline) =>
      inBrowser((each) => Services.prefs.setBoolPref('network.proxy.allow_hijacking_localhost', each), isOffline),

    /** What extensions' scripts have thrown. Firefox also logs each answer that comes after its page has closed. */
    errors: () =>
      inBrowser(() =>
        Services.console
          .getMessageArray()
          .filter((each) => each instanceof Ci.nsIScriptError && !(each.flags & Ci.nsIScriptError.warningFlag))
          .map(String)
          .filter((text) => text.includes('moz-extension:') && !/context (unloaded|is inactive)/.test(text)),
      ),

    /** Holds the keys down together in the browser's window, where shortcuts are heard. */
    press: (...keys) => pressKeys(send, keys),

    /** The tab, frame or popup whose address matches. `click` and `type` wait for their element, named by an XPath. */
    document({ source }) {
      const act = (...args) => inBrowser(inDocument, source, ...args);
      return {
        exists: () => act('exists'),
        text: (xpath = '//body') => act('text', xpath),
        value: (xpath) => act('value', xpath),
        click: (xpath) => vi.waitFor(() => act('click', xpath), PATIENCE),
        type: (xpath, text) => vi.waitFor(() => act('type', xpath, text), PATIENCE),
        evaluate: (run, input) => act('evaluate', null, `return (${run})(${JSON.stringify(input)})`),
        screenshot: async () => Buffer.from(await act('screenshot'), 'base64'),
      };
    },
  };
}
