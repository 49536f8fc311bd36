import fs from 'node:fs';

const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

const WEB_PAGES = ['http://*/*', 'https://*/*'];
const IN_EVERY_FRAME = { matches: WEB_PAGES, run_at: 'document_start', all_frames: true };
const ICONS = Object.fromEntries([16, 32, 48, 64, 128].map((size) => [size, `icons/${size}.png`]));

/**
 * A browser keeps an extension's storage, with any saves that are not yet sent, under its id. So neither of these may
 * change. Chromium makes the id from this public key, and without one from the folder's path. It signs nothing.
 */
const CHROMIUM_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA2xOmqGoGDJ2FOoOv876Z1cgTvnUzwFMsp0MjFfp/M5Fey/8s986kzw0igZEtsR2S+KwaYhCM/WmrFWJcBpV02y0hVxXHI7puoUydfFJ8O7kqijQgyDO+pbPlSf2WTS9Wqpv+ZWExAcObwYDxi5YKPNUB9MvKkYCeh3ziT39cyGKF+K9a6qmQd2U12Y1lRvAaE4aL3Oka6Pr3ZeBOnG+64rJF3AlgiBkCfdgCJnTLIsHi8oWoOnkIwtRWyqyghMZPmXdXH+D5QiEMU2cyzhAXGeOX4OOOuODVquixpxzDSKp7Kbsvo2kPs2NTGnTYXbuo98S3zPVjoAfouGQksM66DQIDAQAB';
const FIREFOX_ID = '{6f3c1d0e-8b57-4a2c-9d41-7e5a0b9c2f63}';

const GECKO = {
  id: FIREFOX_ID,
  // The first that names a message's document, by which a fill is kept from the page that came next.
  strict_min_version: '153.0',
  // Mozilla counts all that leaves the browser, even sealed and for the user's own server.
  data_collection_permissions: { required: ['authenticationInfo', 'personallyIdentifyingInfo'] },
};

/** @param {'chromium' | 'firefox'} browser */
export function manifestFor(browser) {
  const isChromium = browser === 'chromium';
  return {
    manifest_version: 3,
    name: 'Holdfast',
    description: 'Fills and saves your passwords, codes and passkeys, from a vault that the server cannot read.',
    version,
    icons: ICONS,
    permissions: [
      'alarms',
      'clipboardWrite',
      'idle',
      'storage',
      'unlimitedStorage',
      'webNavigation',
      ...(isChromium ? ['offscreen'] : []),
    ],
    host_permissions: WEB_PAGES,
    background: isChromium ? { service_worker: 'background.js' } : { scripts: ['background.js'] },
    action: {
      default_popup: 'popup.html',
      default_title: 'Holdfast',
      default_icon: ICONS,
      ...(!isChromium && { default_area: 'navbar' }),
    },
    commands: {
      // Chromium leaves a command with the usual Ctrl+Shift+L unset, and Alt+Shift+F opens Firefox's File menu.
      'fill-login': {
        description: 'Fill in the login for this site',
        suggested_key: { default: isChromium ? 'Alt+Shift+F' : 'Ctrl+Shift+L' },
      },
      _execute_action: { suggested_key: { default: 'Alt+Shift+L' } },
    },
    content_scripts: [
      { ...IN_EVERY_FRAME, match_origin_as_fallback: true, js: ['content.js'] },
      { ...IN_EVERY_FRAME, world: 'MAIN', js: ['webauthn.js'] },
    ],
    // Never the popup, whose calls are trusted. A changing address keeps pages from loading an overlay themselves.
    web_accessible_resources: [
      { resources: ['menu.html', 'notice.html'], matches: WEB_PAGES, ...(isChromium && { use_dynamic_url: true }) },
      { resources: ['content/*.mjs'], matches: WEB_PAGES },
    ],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'" },
    ...(isChromium
      ? { key: CHROMIUM_KEY, minimum_chrome_version: '132' }
      : { browser_specific_settings: { gecko: GECKO } }),
  };
}
