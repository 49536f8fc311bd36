/** What one account can do to a server that it shares. Each request has a connection of its own. */
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { antivirusRoutes, BYTES_TYPE, LIMITS, SCAN_LIMITS, vaultRoutes } from '@holdfast/contracts';
import { packScanBatch } from '@holdfast/file-checks/report';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** `answer` resolves to the status, with an error's fields. A good answer is left unread. */
export function send(url, { profile }, method, path, { bytes, type = 'application/json', missing = 0 } = {}) {
  const headers = {
    cookie: profile.cookie,
    connection: 'keep-alive',
    ...(bytes && { 'content-type': type, 'content-length': bytes.length + missing }),
  };
  const request = http.request(url + path, { method, headers, agent: new http.Agent({ keepAlive: true }) });
  const sending = { request, close: () => request.destroy() };
  sending.answer = new Promise((resolve) => {
    request.on('error', () => resolve({ status: 'cut off' }));
    request.on('response', async (response) => {
      const { statusCode: status } = (sending.response = response.on('error', () => undefined));
      resolve({ status, ...(status >= 400 && (await json(response).catch(() => ({})))) });
    });
  }).then((answer) => (sending.answered = answer));
  sending.written = new Promise((resolve) => {
    request.on('close', resolve);
    if (missing) request.write(bytes, resolve);
    else request.end(bytes, resolve);
  });
  return sending;
}

const made = {};

export function nestedBody(url, device) {
  const bytes = (made.nested ??= Buffer.alloc(LIMITS.batchBytes, '['));
  return send(url, device, 'POST', '/api/vault', { bytes });
}

/** A write of the largest size, which stops a byte short. */
export function stalledBody(url, device) {
  const bytes = (made.stalled ??= Buffer.alloc(LIMITS.batchBytes - 1, ' '));
  return send(url, device, 'POST', '/api/vault', { bytes, missing: 1 });
}

/** The largest file for ClamAV, which stops a byte short. */
export async function stalledUpload(url, device) {
  const body = { scanType: 'custom', engine: 'clamav', filesTotal: 1 };
  const { id } = await device.profile.api(antivirusRoutes.startVirusScan, { body });
  made.upload ??= packScanBatch(0, [{ path: 'large', contents: new Uint8Array(SCAN_LIMITS.fileBytes) }]);
  const bytes = made.upload.subarray(0, -1);
  return send(url, device, 'POST', `/api/antivirus/scans/${id}/files`, { bytes, type: BYTES_TYPE, missing: 1 });
}

export const eventStream = (url, device) => send(url, device, 'GET', '/api/events');
export const unreadVault = (url, device) => send(url, device, 'GET', '/api/vault');

/** Returns a function that writes the same `count` records of noise again, to a vault that was empty. */
export function noiseWriter({ profile }, count, bytes) {
  const envelope = randomBytes(bytes).toString('base64url');
  const records = times(count, () => ({ id: randomUUID(), envelope }));
  const head = randomBytes(512);
  let [baseRevision, baseHead] = [0, null];
  return async () => {
    const body = { writeId: randomUUID(), baseRevision, baseHead, head: head.toString('base64url'), records };
    ({ revision: baseRevision } = await profile.api(vaultRoutes.writeVault, { body }));
    baseHead = createHash('sha256').update(head).digest('base64url');
  };
}
