/**
 * Runs in the page's own world, in every frame, before the page's scripts. It only wraps WebAuthn's methods. The page can
 * change all of this, so every check that matters is made in the background.
 */
import { isAvailable } from './ask.ts';
import { optionsToJson } from './convert.ts';
import { type AskBrowser, conditionalRequest, modalRequest } from './requests.ts';

type Options = CredentialCreationOptions & CredentialRequestOptions;
type Method = (this: CredentialsContainer, options?: Options) => Promise<Credential | null>;
type Probe = 'isConditionalMediationAvailable' | 'isUserVerifyingPlatformAuthenticatorAvailable';

/** With any of these, the request is not only for a passkey, or its answer would tell whether there is one. */
const FOR_THE_BROWSER = ['password', 'federated', 'identity', 'otp', 'digital', 'uiMode'];
const CAPABILITIES = {
  conditionalGet: true,
  passkeyPlatformAuthenticator: true,
  userVerifyingPlatformAuthenticator: true,
  'extension:credProps': true,
};

/** Sites ask these before they offer passkeys at all. Returns the browser's own. */
function wrapProbe(name: Probe): () => Promise<boolean> {
  const probe = PublicKeyCredential[name].bind(PublicKeyCredential);
  PublicKeyCredential[name] = async () => (await probe()) || isAvailable();
  return probe;
}

function wrapCapabilities(): void {
  if (!Object.hasOwn(PublicKeyCredential, 'getClientCapabilities')) return;
  const browsers = PublicKeyCredential.getClientCapabilities.bind(PublicKeyCredential);
  PublicKeyCredential.getClientCapabilities = async () => ({
    ...(await browsers()),
    ...((await isAvailable()) && CAPABILITIES),
  });
}

function wrapMethod(type: 'create' | 'get', browserCanWait: () => Promise<boolean>): void {
  const methods: Record<typeof type, Method> = CredentialsContainer.prototype;
  const native = methods[type];
  methods[type] = function (options) {
    const askBrowser: AskBrowser = (changes) =>
      native.call(this, (changes ? { ...options, ...changes } : options) as Options);
    if (!options?.publicKey || this !== navigator.credentials) return askBrowser();
    const { publicKey, signal, mediation = 'optional' } = options;
    const json = optionsToJson(publicKey);
    if (!json || signal?.aborted || FOR_THE_BROWSER.some((name) => Reflect.get(options, name))) return askBrowser();
    if (mediation === 'optional' || mediation === 'required') return modalRequest(type, json, askBrowser, signal);
    // A conditional `create` would make a passkey without asking the user.
    if (mediation === 'conditional' && type === 'get')
      return conditionalRequest(json, askBrowser, browserCanWait, signal);
    return askBrowser();
  };
}

if ('PublicKeyCredential' in window) {
  const browserCanWait = wrapProbe('isConditionalMediationAvailable');
  wrapProbe('isUserVerifyingPlatformAuthenticatorAvailable');
  wrapCapabilities();
  wrapMethod('create', browserCanWait);
  wrapMethod('get', browserCanWait);
}
