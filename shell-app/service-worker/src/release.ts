/**
 * Any code in the page can write to Cache Storage, so nothing found there is believed. The one thing that a page cannot
 * alter is this script, and the gateway puts what is released at its head. A release or a rollback so changes the
 * script, and the browser installs it anew.
 */
import type { AppRelease } from '@holdfast/contracts';

declare const RELEASE: AppRelease;

export const { files, remotes } = RELEASE;

export const integrityOf = (path: string) => files.find((file) => file.path === path)?.integrity;

export function pageAnswer(): Response {
  const { html, policy, noncePlaceholder } = RELEASE.page;
  const nonce = crypto.randomUUID().replaceAll('-', '');
  const headers = {
    ...RELEASE.headers,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.replace(noncePlaceholder, nonce),
  };
  return new Response(html.replace(noncePlaceholder, nonce), { headers });
}

/** A worker takes its policy from its script's headers, so those of a kept copy are not believed either. */
export function fileAnswer(path: string, bytes: ArrayBuffer): Response | undefined {
  const type = RELEASE.fileTypes[path.slice(path.lastIndexOf('.'))];
  return type ? new Response(bytes, { headers: { ...RELEASE.headers, 'content-type': type } }) : undefined;
}
