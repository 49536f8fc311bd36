import { randomBytes, toBase64 } from '@holdfast/crypto';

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

export const createDeviceToken = (): string => toBase64(randomBytes(32));

/** Such as "Firefox on Linux". */
export function describeBrowser(): string {
  return [recognise(BROWSERS) ?? 'Browser', recognise(SYSTEMS)].filter(Boolean).join(' on ');
}
