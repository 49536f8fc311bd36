export const NAMED_BY_CONTENT = /\b[0-9a-f]{16}\./;
export const CACHE_FOREVER = 'public, max-age=31536000, immutable';

/** What a release may hold. No page is among them. */
export const FILE_TYPES = new Map(
  Object.entries({
    '.js': 'text/javascript; charset=utf-8',
    '.css': 'text/css; charset=utf-8',
    '.json': 'application/json',
    '.txt': 'text/plain; charset=utf-8',
    '.wasm': 'application/wasm',
    '.woff2': 'font/woff2',
    '.svg': 'image/svg+xml',
    '.png': 'image/png',
    '.jpg': 'image/jpeg',
    '.webp': 'image/webp',
  }),
);
