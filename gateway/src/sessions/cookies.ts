import cookie from '@fastify/cookie';
import session, { type SessionStore } from '@fastify/session';
import type { FastifyInstance, FastifyRequest, Session } from 'fastify';
import { isAtLocalhost } from '../tls/plain-http.ts';
import { cachingSigner } from './cookie-signer.ts';
import type { Access, SessionTable } from './session-table.ts';
import { usesToken } from './tokens.ts';

declare module 'fastify' {
  interface Session {
    access?: Access;
    /** Present only during the request that signs in. */
    starting?: { userId: string; deviceId: string };
  }
}

export const SESSION_COOKIE = 'session';

function storeIn(table: SessionTable): SessionStore {
  return {
    get(id, done) {
      table.find(id).then((access) => {
        done(null, access && ({ access } as Session));
      }, done);
    },
    set(id, { starting }, done) {
      const saving = starting ? table.start(id, starting.userId, starting.deviceId) : Promise.resolve();
      saving.then(() => {
        done();
      }, done);
    },
    destroy(id, done) {
      table.end(id).then(() => {
        done();
      }, done);
    },
  };
}

export async function useSessionCookies(app: FastifyInstance, table: SessionTable, secret: string, isHttps: boolean) {
  await app.register(cookie);
  app.addHook('onRequest', (request, _, done) => {
    if (usesToken(request)) request.cookies = {};
    // The plugin sets a secure cookie only over HTTPS, which a proxy may not say that it spoke. PUBLIC_URL does.
    if (isHttps) Object.defineProperty(request, 'protocol', { value: 'https' });
    done();
  });
  // The plugin clears a cookie that it does not know. A late answer would so wipe the cookie of a newer sign-in.
  app.addHook('onSend', (request, _, __, done) => {
    if (!(request.session as Session | null)?.starting) request.setDecorator('session', null);
    done();
  });
  await app.register(session, {
    secret: cachingSigner(secret),
    store: storeIn(table),
    cookieName: SESSION_COOKIE,
    cookie: { httpOnly: true, sameSite: 'strict', secure: isHttps },
    rolling: false,
    saveUninitialized: false,
  });
}

/** Always under a new id, so a cookie that was planted or copied beforehand gains nothing. */
export async function startSession(request: FastifyRequest, userId: string, deviceId: string): Promise<void> {
  await request.session.regenerate();
  request.session.starting = { userId, deviceId };
  // Safari keeps no secure cookie from http://localhost.
  if (isAtLocalhost(request)) request.session.cookie.secure = false;
}
