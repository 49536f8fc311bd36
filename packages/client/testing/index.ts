/** For tests that have keys without a sign-in. */
export { openAccount } from '../src/account/open-account.ts';
export { openVault } from '../src/vault/open-vault.ts';

/** Stands for the server's settings, so that opening a vault makes no request. */
export const TEST_CONFIG = {
  get time() {
    return new Date().toISOString();
  },
  pwnedPasswordsUrl: null,
  isClone: true,
};
