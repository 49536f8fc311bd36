import fs from 'node:fs';

const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

const WEB_PAGES = ['http://*/*', 'https://*/*'];
const IN_EVERY_FRAME = { matches: WEB_PAGES, run_at: 'document_start', all_frames: true };

/** @param {'chromium' | 'firefox'} browser */
export function manifestFor(browser) {
  const isChromium = browser === 'chromium';
  return {
    manifest_version: 3,
    name: 'Holdfast',
    description: 'Fills and saves your passwords, codes and passkeys, from a vault that the server cannot read.',
    version,
    permissions: ['alarms', 'clipboardWrite', 'idle', 'storage', 'unlimitedStorage', 'webNavigation'],
    host_permissions: WEB_PAGES,
    background: isChromium ? { service_worker: 'background.js' } : { scripts: ['background.js'] },
    action: { default_popup: 'popup.html', default_title: 'Holdfast' },
    commands: {
      'fill-login': { description: 'Fill in the login for this site', suggested_key: { default: 'Ctrl+Shift+L' } },
      _execute_action: { suggested_key: { default: 'Alt+Shift+L' } },
    },
    content_scripts: [{ ...IN_EVERY_FRAME, match_origin_as_fallback: true, js: ['content.js'] }],
    // Never the popup, whose calls are trusted. A changing address keeps pages from loading an overlay themselves.
    web_accessible_resources: [
      { resources: ['menu.html'], matches: WEB_PAGES, ...(isChromium && { use_dynamic_url: true }) },
      { resources: ['content/*.mjs'], matches: WEB_PAGES },
    ],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'" },
    ...(isChromium
      ? { minimum_chrome_version: '132' }
      : { browser_specific_settings: { gecko: { id: '{6f3c1d0e-8b57-4a2c-9d41-7e5a0b9c2f63}' } } }),
  };
}
