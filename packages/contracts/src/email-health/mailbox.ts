const LOCAL_PART = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+(\.[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+)*$/u;
const TYPED_DOMAIN = /^[\p{L}\p{M}\p{N}.。-]+$/u;
const ASCII_DOMAIN = /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

/** The one spelling of an address: lower case, with its domain as DNS has it. Null if it is not an address. */
export function parseMailbox(typed: string): { address: string; local: string; domain: string } | null {
  const [local = '', host = '', ...more] = typed.trim().toLowerCase().normalize('NFC').split('@');
  if (more.length > 0 || local.length > 64 || !LOCAL_PART.test(local) || !TYPED_DOMAIN.test(host)) return null;
  if (!URL.canParse(`https://${host}`)) return null;
  const domain = new URL(`https://${host}`).hostname;
  const address = `${local}@${domain}`;
  return ASCII_DOMAIN.test(domain) && address.length <= 254 ? { address, local, domain } : null;
}
