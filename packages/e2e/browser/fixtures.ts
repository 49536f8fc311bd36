import { test as base, expect } from '@playwright/test';
import { startStack } from '../support/stack.ts';
import { startRecordingProxy } from '../support/recording-proxy.ts';

export { expect };

export const NECESSARY_ONLY = { necessary: true, functional: false, analytics: false, marketing: false };

/** Runs in the page. A choice that the test makes later is left alone. */
function storeConsent(consent) {
  if (location.protocol.startsWith('http') && localStorage.getItem('cookie-consent') === null) {
    localStorage.setItem('cookie-consent', JSON.stringify(consent));
  }
}

export const test = base.extend({
  mode: ['embedded', { option: true, scope: 'worker' }],
  stack: [
    async ({ mode }, use) => {
      const stack = await startStack(mode);
      await use(stack);
      await stack.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  recordingProxy: async ({ stack }, use) => {
    const recordingProxy = await startRecordingProxy(stack.port);
    await use(recordingProxy);
    await recordingProxy.close();
  },

  /** Any console error or policy violation fails the test, unless it matches a pattern that the test allows. */
  complaints: async ({ browserName }, use) => {
    const [seen, allowed] = [[], [/^Service Worker registration blocked by Playwright$/]];
    await use({
      allow: (...patterns) => allowed.push(...patterns),
      async watch(context) {
        context.on('console', (message) => ['error', 'warning'].includes(message.type()) && seen.push(message.text()));
        context.on('weberror', (failure) => seen.push(failure.error().stack));
        await context.addInitScript(() => {
          addEventListener('securitypolicyviolation', (event) =>
            console.error(`Violation of ${event.violatedDirective}`),
          );
        });
      },
    });
    expect(
      seen.filter((text) => !allowed.some((pattern) => pattern.test(text))),
      `The console of ${browserName}`,
    ).toEqual([]);
  },

  /** Opens a page in a new browser profile, which has answered the cookie banner unless `consent` is null. */
  newProfile: async ({ browser, stack, complaints, serviceWorkers }, use) => {
    const contexts = [];
    await use(async ({ consent = NECESSARY_ONLY, ...options } = {}) => {
      const defaults = { baseURL: stack.url, serviceWorkers };
      const context = await browser.newContext({ ...defaults, ...options });
      contexts.push(context);
      await complaints.watch(context);
      if (consent) await context.addInitScript(storeConsent, consent);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  page: async ({ newProfile }, use) => use(await newProfile()),
});

/** What Chromium says of a request that the test has made fail. */
export const FAILED_REQUEST = /Failed to load resource|Failed to execute 'importScripts'.* failed to load/;

/** And what else it says while the server is stopped. */
export const SERVER_AWAY = [
  FAILED_REQUEST,
  /FetchEvent .* network error/,
  /Manifest fetch|icon from the Manifest/,
  /EventSource's response/,
];
