import type { ExtensionBuild, ExtensionOffer } from '@holdfast/contracts';

export type Browser = keyof ExtensionOffer['links'];

export const BROWSERS: Record<Browser, { name: string; build: ExtensionBuild }> = {
  chrome: { name: 'Chrome', build: 'chromium' },
  edge: { name: 'Edge', build: 'chromium' },
  firefox: { name: 'Firefox', build: 'firefox' },
};

/** Whose steps fit this visitor. Undefined on a phone or tablet, and in Safari, which the extension is not built for. */
export function browserOf(userAgent: string): Browser | undefined {
  if (/Mobi|Android|iPad/.test(userAgent)) return undefined;
  if (userAgent.includes('Firefox/')) return 'firefox';
  if (userAgent.includes('Edg/')) return 'edge';
  return userAgent.includes('Chrome/') ? 'chrome' : undefined;
}

/** Edge also installs from Chrome's store. */
export function linkFor(browser: Browser, { links }: ExtensionOffer): string | null {
  return links[browser] ?? (browser === 'edge' ? links.chrome : null);
}

export function isOffered(browser: Browser, offer: ExtensionOffer): boolean {
  return (linkFor(browser, offer) ?? offer.builds[BROWSERS[browser].build]) !== null;
}
