import net from 'node:net';

export type ClamdAddress = { path: string } | { host: string; port: number };

const LONGEST_REPLY = 4096;

/** One command on one connection. Rejects unless the whole reply arrives. */
function exchange(address: ClamdAddress, parts: readonly (string | Buffer)[], signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = net.connect({ ...address, noDelay: true }).setEncoding('latin1');
    const drop = () => socket.destroy();
    let reply = '';
    signal.addEventListener('abort', drop);
    socket.on('data', (text: string) => {
      reply += text;
      if (reply.includes('\0')) resolve(reply.slice(0, reply.indexOf('\0')));
      if (reply.includes('\0') || reply.length > LONGEST_REPLY) drop();
    });
    socket.on('error', reject).on('close', () => {
      signal.removeEventListener('abort', drop);
      reject(new Error('clamd closed the connection without a reply'));
    });
    socket.cork();
    for (const part of parts) socket.write(part);
    socket.uncork();
  });
}

export const askVersion = (address: ClamdAddress, signal: AbortSignal) => exchange(address, ['zVERSION\0'], signal);

/** `contents` must not be empty: a length of zero is what ends the stream. */
export function scanStream(address: ClamdAddress, contents: Buffer, signal: AbortSignal): Promise<string> {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(contents.length);
  return exchange(address, ['zINSTREAM\0', length, contents, Buffer.alloc(4)], signal);
}
