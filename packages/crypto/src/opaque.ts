/** The client's half of OPAQUE (RFC 9807). The password goes in here and nowhere else. */
import { type Bytes, fromBase64 } from './bytes.ts';
import { CryptoError } from './errors.ts';
import { ARGON2ID, requireKnownSuite } from './suite.ts';

const keyStretching = { 'argon2id-custom': ARGON2ID };

interface ServerMessage {
  suite: number;
  response: string;
}

interface Exchange<Result> {
  request: string;
  finish(message: ServerMessage): Result;
}

// Loaded late: a reload opens the vault without it.
async function load() {
  const { client, server, ready } = await import('@serenity-kit/opaque');
  await ready;
  return { client, server };
}

let isWarm = false;

/**
 * Half of a first Argon2id goes on getting its memory and compiling its code. One cheap, meaningless run does both
 * while the user is still typing. Nothing of it is kept.
 */
export async function warmUpLogin(): Promise<void> {
  const { client, server } = await load();
  if (isWarm) return;
  isWarm = true;
  const password = 'warm-up';
  const { clientRegistrationState, registrationRequest } = client.startRegistration({ password });
  client.finishRegistration({
    password,
    clientRegistrationState,
    ...server.createRegistrationResponse({
      serverSetup: server.createSetup(),
      userIdentifier: '',
      registrationRequest,
    }),
    keyStretching: { 'argon2id-custom': { ...ARGON2ID, iterations: 1 } },
  });
}

/** Keyboards differ in how they spell one character. Nothing is trimmed, and case is kept. */
export function normalizePassword(password: string): string {
  return password.normalize('NFKC');
}

function readMessage<Result>(suite: number, read: () => Result): Result {
  requireKnownSuite(suite);
  try {
    return read();
  } catch {
    throw new CryptoError('damaged');
  }
}

export async function startRegistration(typed: string): Promise<Exchange<{ record: string; exportKey: Bytes }>> {
  const { client } = await load();
  const password = normalizePassword(typed);
  const { clientRegistrationState, registrationRequest } = client.startRegistration({ password });
  return {
    request: registrationRequest,
    finish({ suite, response: registrationResponse }) {
      const result = readMessage(suite, () =>
        client.finishRegistration({ password, clientRegistrationState, registrationResponse, keyStretching }),
      );
      return { record: result.registrationRecord, exportKey: fromBase64(result.exportKey) };
    },
  };
}

/** `finish` gives null for a wrong password or an unknown user, which cannot be told apart. */
export async function startLogin(typed: string): Promise<Exchange<{ proof: string; exportKey: Bytes } | null>> {
  const { client } = await load();
  const password = normalizePassword(typed);
  const { clientLoginState, startLoginRequest } = client.startLogin({ password });
  return {
    request: startLoginRequest,
    finish({ suite, response: loginResponse }) {
      const result = readMessage(suite, () =>
        client.finishLogin({ password, clientLoginState, loginResponse, keyStretching }),
      );
      return result ? { proof: result.finishLoginRequest, exportKey: fromBase64(result.exportKey) } : null;
    },
  };
}
