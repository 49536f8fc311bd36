import { useQuery } from '@tanstack/react-query';

const isIpAddress = (hostname: string) => /^\[|^[\d.]+$/.test(hostname);

/** Null where nothing is known against it. Only making a passkey shows whether the authenticator itself has PRF. */
export async function whyUnsupported(): Promise<string | null> {
  const { PublicKeyCredential: api } = window as { PublicKeyCredential?: Partial<typeof PublicKeyCredential> };
  if (isIpAddress(location.hostname)) return 'It works only when you open Holdfast by a name, not by an IP address.';
  const capabilities = await api?.getClientCapabilities?.().catch(() => undefined);
  if (!api || capabilities?.['extension:prf'] === false) return 'This browser cannot do it.';
  const hasSensor = await api.isUserVerifyingPlatformAuthenticatorAvailable?.().catch(() => false);
  return hasSensor ? null : 'This device has no fingerprint or face check that this browser can use.';
}

/** Undefined until it is known. */
export const useWhyUnsupported = (): string | null | undefined =>
  useQuery({ queryKey: ['biometric-support'], queryFn: whyUnsupported, gcTime: 0 }).data;
