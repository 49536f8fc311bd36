import type { FastifyInstance } from 'fastify';

/**
 * A worker takes its policy from its own script's answer, so every answer carries one. Only the page has a nonce and
 * may call outside, so the worker, which holds the keys, can reach nothing but this origin.
 */
export function contentSecurityPolicy(styleNonce?: string, outside: readonly string[] = []): string {
  return [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    styleNonce ? `style-src 'self' 'nonce-${styleNonce}'` : "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    ["connect-src 'self'", ...outside].join(' '),
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    // The shell and each remote create the policy `holdfast` for their own chunks.
    "trusted-types default holdfast 'allow-duplicates'",
  ].join('; ');
}

export const SERVICE_WORKER_PATH = '/service-worker.js';

/**
 * A script may be a service worker only within this scope, and no page of ours can have it. So a remote cannot register
 * one of its own files, which would outlive its release. A header also holds for a copy in the browser's cache.
 */
const NO_SERVICE_WORKER = { 'service-worker-allowed': 'https://nowhere.invalid/' };

const commonHeaders = (isHttps: boolean) => ({
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  ...(isHttps && { 'strict-transport-security': 'max-age=31536000' }),
});

export const webHeaders = (isHttps: boolean): Record<string, string> => ({
  ...commonHeaders(isHttps),
  'content-security-policy': contentSecurityPolicy(),
  'cross-origin-opener-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  'referrer-policy': 'no-referrer',
  'x-frame-options': 'DENY',
});

export function useSecurityHeaders(app: FastifyInstance, isHttps: boolean): void {
  // JSON is never a page, and the longer set would outweigh most answers.
  const forApi = { ...commonHeaders(isHttps), 'content-security-policy': "default-src 'none'; frame-ancestors 'none'" };
  const forServiceWorker = webHeaders(isHttps);
  const forWeb = { ...forServiceWorker, ...NO_SERVICE_WORKER };
  app.addHook('onRequest', ({ routeOptions: { url } }, reply, done) => {
    if (url?.startsWith('/api/')) reply.headers(forApi);
    else reply.headers(url === SERVICE_WORKER_PATH ? forServiceWorker : forWeb);
    done();
  });
}
