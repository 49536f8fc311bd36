import type { Device } from '@holdfast/contracts';

const TOKEN = 'holdfast.device';
const LAST_VAULT = 'holdfast.last-vault';

// In order, because most browsers also claim to be the ones after them.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrom|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

function recognise(names: Record<string, RegExp>): string | undefined {
  return Object.entries(names).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0];
}

function createToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** A device is a browser profile. */
export function thisDevice(): Device {
  const stored = localStorage.getItem(TOKEN) ?? '';
  const token = /^[\w-]{43}$/.test(stored) ? stored : createToken();
  localStorage.setItem(TOKEN, token);
  const name = [recognise(BROWSERS) ?? 'Browser', recognise(SYSTEMS)].filter(Boolean).join(' on ');
  return { token, name, type: navigator.userAgent.includes('Mobi') ? 'mobile' : 'desktop' };
}

/** The id of the vault that was last open here, for finding its store without a key. */
export const lastVaultId = (): string | null => localStorage.getItem(LAST_VAULT);

export function rememberVault(vaultId: string): void {
  localStorage.setItem(LAST_VAULT, vaultId);
}
