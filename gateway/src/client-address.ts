import { isIPv6 } from 'node:net';

/** What rate limits count by. One IPv6 customer has a whole /64, so that counts as one address. */
export function clientAddress(ip: string): string {
  if (!isIPv6(ip)) return ip;
  const mapped = /^::ffff:([\d.]+)$/i.exec(ip)?.[1];
  if (mapped) return mapped;
  const [front = [], back = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...front, ...new Array<string>(8 - front.length - back.length).fill('0'), ...back];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}
