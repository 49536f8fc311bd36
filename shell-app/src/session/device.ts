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

/** The vaults that were last open here, for finding their stores without a key. */
export const lastVaultIds = (): string[] => localStorage.getItem(LAST_VAULT)?.split(' ') ?? [];

export function rememberVaults(vaultIds: string[]): void {
  localStorage.setItem(LAST_VAULT, vaultIds.join(' '));
}
