import { createDeviceToken, describeBrowser } from '@holdfast/client/browser';
import type { Device } from '@holdfast/contracts';

const TOKEN = 'holdfast.device';
const LAST_VAULT = 'holdfast.last-vault';

/** A device is a browser profile. */
export function thisDevice(): Device {
  const stored = localStorage.getItem(TOKEN) ?? '';
  const token = /^[\w-]{43}$/.test(stored) ? stored : createDeviceToken();
  localStorage.setItem(TOKEN, token);
  return { token, name: describeBrowser(), type: navigator.userAgent.includes('Mobi') ? 'mobile' : 'desktop' };
}

/** The vaults that were last open here, for finding their stores without a key. */
export const lastVaultIds = (): string[] => localStorage.getItem(LAST_VAULT)?.split(' ') ?? [];

export function rememberVaults(vaultIds: string[]): void {
  localStorage.setItem(LAST_VAULT, vaultIds.join(' '));
}
