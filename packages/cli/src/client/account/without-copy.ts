/** Node's fetch copies a body of bytes twice, which for a backup is gigabytes of garbage. It sends a stream as it is. */
export function withoutCopy(init: RequestInit): RequestInit {
  const { body } = init;
  if (!(body instanceof Uint8Array)) return init;
  const headers = new Headers(init.headers);
  headers.set('content-length', String(body.length));
  // With a window it would keep a copy to send again, and with credentials it may try to send one after a 401.
  return { ...init, headers, body: ReadableStream.from([body]), duplex: 'half', window: null, credentials: 'omit' };
}
