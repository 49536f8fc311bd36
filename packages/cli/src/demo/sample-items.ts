/** A vault as people have one: mostly healthy, with some bad habits. No item says what is wrong with it. */
import { generatePassword } from '@holdfast/passwords/generate';
import type { Item, PortableItem } from '@holdfast/vault-core';

export const SAMPLE_ADDRESS = 'demo@example.com';

const daysAgo = (days: number) => new Date(Date.now() - days * 24 * 3_600_000).toISOString();

function login(siteName: string, host: string, days: number, more: Partial<Item> = {}): PortableItem {
  const urls = [{ id: 'site', url: `https://${host}` }];
  const savedAt = daysAgo(days);
  const item = { type: 'login', siteName, urls, username: SAMPLE_ADDRESS, password: generatePassword() };
  return { savedAt, item: { ...item, createdAt: daysAgo(days + 90), passwordChangedAt: savedAt, ...more } };
}

const other = (days: number, item: Item): PortableItem => ({ savedAt: daysAgo(days), item });

function withEarlierPassword(current: PortableItem, password: string): PortableItem {
  return { ...current, history: [{ savedAt: current.item.createdAt, item: { ...current.item, password } }] };
}

export function sampleItems(): PortableItem[] {
  const [shared, totp] = [generatePassword(), 'JBSWY3DPEHPK3PXP'];
  return [
    login('Google', 'accounts.google.com', 12, { totp, favorite: true, critical: true }),
    withEarlierPassword(login('GitHub', 'github.com', 3, { totp, favorite: true, tags: ['work'] }), 'octopus2019'),
    login('Apple', 'account.apple.com', 48, { hasSecondFactor: true }),
    login('PayPal', 'paypal.com', 140, { critical: true, tags: ['money'] }),
    login('Example Bank', 'bank.example', 21, {
      username: '40021177',
      tags: ['money'],
      fields: [{ id: 'pin', name: 'Phone banking PIN', value: '2846', hidden: true }],
    }),
    login('Dropbox', 'dropbox.com', 900, { tags: ['work'] }),
    login('Netflix', 'netflix.com', 200, { password: shared, tags: ['family'] }),
    login('Spotify', 'spotify.com', 230, { password: shared, tags: ['family'] }),
    login('Steam', 'store.steampowered.com', 75, { username: 'demo' }),
    login('Reddit', 'reddit.com', 520, { username: 'demo', password: 'sunshine1' }),
    login('Discord', 'discord.com', 33),
    login('eBay', 'ebay.com', 310, { password: 'Bargain2021!' }),
    login('Facebook', 'facebook.com', 410),
    login('Instagram', 'instagram.com', 64, { username: 'demo' }),
    login('Home router', 'router.example', 730, { username: 'admin', password: 'admin123', tags: ['home'] }),
    login('Old forum', 'forum.example', 1200, { deletedAt: daysAgo(0) }),
    other(9, {
      type: 'wifi',
      siteName: 'Wi-Fi for guests',
      tags: ['home'],
      wifi: { ssid: 'Harbour Guest', password: generatePassword(), security: 'WPA2' },
    }),
    other(26, { type: 'pin', siteName: 'Front door', tags: ['home'], pin: { code: '0417#' } }),
    other(58, { type: 'note', siteName: 'Spare keys', notes: 'With the neighbours at number 12.', tags: ['home'] }),
    other(17, {
      type: 'card',
      siteName: 'Everyday card',
      tags: ['money'],
      card: {
        holder: 'Demo',
        number: '4111111111111111',
        brand: 'Visa',
        expiryMonth: '08',
        expiryYear: '2031',
        code: '123',
      },
    }),
    other(95, { type: 'identity', siteName: 'My details', identity: { fullName: 'Demo', email: SAMPLE_ADDRESS } }),
  ];
}

/** Among them is the harmless file that anti-virus makers agreed to detect. In parts, so that this one is not. */
export const SAMPLE_FILES: Record<string, string> = {
  'Downloads/eicar.com': ['X5O!P%@AP[4\\PZX54(P^)7CC)7}', 'EICAR-STANDARD-ANTIVIRUS-TEST-FILE!', 'H+H*'].join('$'),
  'Downloads/packing list.txt': 'Passport, charger, raincoat\n',
  'Downloads/budget.csv': 'Month,Rent,Food\nJanuary,900,310\n',
};
