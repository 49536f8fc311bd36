/** A relying party built on SimpleWebAuthn: its browser library on the page, and its server library here. */
/* global AuthenticatorAssertionResponse, PublicKeyCredential, SimpleWebAuthnBrowser */
import { generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import {
  generateAuthenticationOptions,
  generateRegistrationOptions,
  verifyAuthenticationResponse,
  verifyRegistrationResponse,
} from '@simplewebauthn/server';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { PASSWORD } from '../../support/client.ts';
import { clickToClose } from './launch.ts';

export const RP_ID = 'shop.test';
export const ORIGIN = 'https://login.shop.test';

const main = createRequire(import.meta.url).resolve('@simplewebauthn/browser');
const library = fs.readFileSync(path.join(main, '../../dist/bundle/index.umd.min.js'), 'utf8');

export const PASSKEY_PAGE = `<script>${library}</script><form><h1>Sign in</h1>
  <label>Email <input name="email" autocomplete="username webauthn"></label>
  <label>Password <input type="password" autocomplete="current-password"></label><button>Sign in</button></form>`;

/** A passkey as Bitwarden exports it, and what its site has stored. */
export function bitwardenPasskey(userName, counter) {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const [credentialId, jwk] = [randomUUID(), publicKey.export({ format: 'jwk' })];
  const [x, y] = [jwk.x, jwk.y].map((text) => new Uint8Array(Buffer.from(text, 'base64url')));
  const cose = new Map().set(1, 2).set(3, -7).set(-1, 1).set(-2, x).set(-3, y);
  const id = Buffer.from(credentialId.replaceAll('-', ''), 'hex').toString('base64url');
  return {
    exported: {
      credentialId,
      keyType: 'public-key',
      keyAlgorithm: 'ECDSA',
      keyCurve: 'P-256',
      keyValue: privateKey.export({ format: 'der', type: 'pkcs8' }).toString('base64url'),
      rpId: RP_ID,
      userHandle: randomBytes(16).toString('base64url'),
      userName,
      counter: String(counter),
      discoverable: 'true',
    },
    credential: { id, publicKey: isoCBOR.encode(cose), counter },
  };
}

/** Resolves to `{ options, response }`, or `{ error }` with the browser's name and message. */
async function runOnPage(page, method, optionsJSON, more) {
  const outcome = await page.evaluate(
    ([name, input]) =>
      SimpleWebAuthnBrowser[name](input).then(
        (response) => ({ response }),
        (failure) => ({ error: String(failure.cause ?? failure) }),
      ),
    [method, { optionsJSON, ...more }],
  );
  return { options: optionsJSON, ...outcome };
}

export async function register(page, { userVerification = 'discouraged', ...more } = {}) {
  const options = await generateRegistrationOptions({
    rpName: 'Shop',
    rpID: RP_ID,
    userName: 'ada@example.test',
    authenticatorSelection: { residentKey: 'required', userVerification },
    ...more,
  });
  return runOnPage(page, 'startRegistration', options);
}

export async function signIn(page, { useBrowserAutofill, ...more } = {}) {
  const options = await generateAuthenticationOptions({ rpID: RP_ID, userVerification: 'discouraged', ...more });
  return runOnPage(page, 'startAuthentication', options, { useBrowserAutofill });
}

/** With the browser's own JSON methods. `isReal` says whether the result has WebAuthn's classes. */
export async function signInWithoutLibrary(page, more, mediation) {
  const options = await generateAuthenticationOptions({ rpID: RP_ID, userVerification: 'discouraged', ...more });
  return page.evaluate(
    async (request) => {
      const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(request.options);
      const got = await navigator.credentials.get({ publicKey, mediation: request.mediation });
      const isReal = got instanceof PublicKeyCredential && got.response instanceof AuthenticatorAssertionResponse;
      return { isReal, options: request.options, response: JSON.parse(JSON.stringify(got)) };
    },
    { options, mediation },
  );
}

function expectations({ options, response, error }) {
  if (error) throw new Error(error);
  const expected = { expectedChallenge: options.challenge, expectedOrigin: ORIGIN, expectedRPID: RP_ID };
  return { ...expected, response, requireUserVerification: false };
}

export async function verifyRegistration(pending) {
  const { verified, registrationInfo } = await verifyRegistrationResponse(expectations(await pending));
  if (!verified) throw new Error('The site refused the registration.');
  return registrationInfo;
}

export async function verifySignIn(pending, credential, more) {
  const options = { ...expectations(await pending), credential, ...more };
  const { verified, authenticationInfo } = await verifyAuthenticationResponse(options);
  if (!verified) throw new Error('The site refused the signature.');
  return authenticationInfo;
}

/** Starts something on the page. Resolves to its `result`, still pending, and the `prompt` that it has raised. */
export async function prompted({ context }, start) {
  const opened = context.waitForEvent('page');
  const result = start();
  // A page that is closed or left rejects what it was running.
  result.catch(() => undefined);
  return { result, prompt: await opened };
}

/** Presses a button that ends the prompt. Playwright's click fails if the window is gone before the click has returned. */
export async function answer(prompt, button, { withPassword = false } = {}) {
  if (withPassword) await prompt.getByLabel('Master password').fill(PASSWORD);
  await clickToClose(prompt, button);
}
