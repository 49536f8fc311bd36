/** Made-up archives in each platform's layout, all dated MADE_AT. */
import type { SocialPlatform } from '@holdfast/contracts';
import { type Files, MADE_AT } from './zip.ts';

export const HANDLE = 'river.stone';
export const MARKER = 'private-marker-7c1e';

/** What the archives hold that must never reach a report. */
export const PRIVATE = [MARKER, '192.0.2.', '198.51.100.', '203.0.113.', '@example.', '5550100', HANDLE];

export const AGENTS = {
  iphone: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1',
  windows: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/126.0.0.0 Safari/537.36',
  androidApp: 'Instagram 330.0.0.40.92 Android (34/14; 420dpi; 1080x2205; Google; Pixel 8; shiba; en_US)',
};

const ago = (days: number) => new Date(MADE_AT.getTime() - days * 86_400_000);
export const seconds = (days: number) => ago(days).getTime() / 1000;
export const iso = (days: number) => ago(days).toISOString();

export const misencoded = (text: string) => Buffer.from(text).toString('latin1');

/** The owner's phone, on another address each time. */
const usual = <Entry>(entry: (days: number, address: string) => Entry) =>
  [300, 200, 120, 60, 20, 1].map((days, index) => entry(days, `192.0.2.${index + 1}`));

export const FB_SECURITY = 'security_and_login_information';
export const FB_APPS = 'apps_and_websites_off_of_facebook/connected_apps_and_websites.json';

export const fbActivity = (days: number, address: string, more: object = {}) => ({
  action: 'Login',
  timestamp: seconds(days),
  ip_address: address,
  user_agent: AGENTS.iphone,
  datr_cookie: MARKER,
  city: 'Leeds',
  country: 'GB',
  ...more,
});
export const fbUsual = usual((days, address) => fbActivity(days, address));

export const fbApp = (name: string, days: number, category = 'active') => ({
  name,
  added_timestamp: seconds(days),
  category,
  removed_timestamp: 0,
});

export const labelled = (...entries: object[]) => ({ media: [], label_values: entries, fbid: '1' });

const facebook: Files = {
  [`${FB_SECURITY}/account_activity.json`]: {
    account_activity_v2: [
      ...fbUsual,
      fbActivity(10, '203.0.113.9', { user_agent: AGENTS.windows, city: misencoded('São Paulo'), country: 'BR' }),
    ],
  },
  [`${FB_SECURITY}/where_you're_logged_in.json`]: {
    active_sessions_v2: [
      {
        created_timestamp: seconds(200),
        updated_timestamp: seconds(1),
        ip_address: '198.51.100.4',
        user_agent: '',
        device: 'iPhone 15',
      },
    ],
  },
  [`${FB_SECURITY}/record_details.json`]: {
    admin_records_v2: [
      { event: 'Password Change', session: { created_timestamp: seconds(9) } },
      {
        event: 'Kontakt geändert',
        session: { created_timestamp: seconds(9) },
        extra_info: { old_email: 'river@example.com', new_email: 'thief@example.net' },
      },
      { event: 'Mobile', session: { created_timestamp: seconds(400) }, extra_info: { new_number: '+15550100' } },
    ],
  },
  [`${FB_SECURITY}/two-factor_authentication.json`]: labelled(
    { label: 'State', value: 'Disabled' },
    { label: 'Last updated', timestamp_value: 0 },
  ),
  [FB_APPS]: {
    installed_apps_v2: [
      fbApp(misencoded('Café Quiz'), 1500),
      fbApp('Step Counter', 200, 'inactive'),
      fbApp('Fresh Recipes', 30),
      { name: 'Gone', added_timestamp: 0, category: 'removed', removed_timestamp: seconds(900) },
    ],
  },
  'preferences/preferences/privacy_settings.json': labelled({
    label: 'Your activity',
    dict: [{ label: 'Who can see your future posts?', value: 'Friends' }],
  }),
  'personal_information/profile_information/profile_information.json': { profile_v2: { username: HANDLE } },
  'your_facebook_activity/messages/inbox/a/message_1.json': { messages: [{ content: MARKER }] },
};

/** A number is a time, and a string a value. */
export const mapped = (values: Record<string, string | number>, title = '') => ({
  title,
  media_map_data: {},
  string_map_data: Object.fromEntries(
    Object.entries(values).map(([label, value]) => [
      label,
      typeof value === 'number' ? { href: '', value: '', timestamp: value } : { href: '', value, timestamp: 0 },
    ]),
  ),
});

export const IG_LOGINS = 'security_and_login_information/login_and_profile_creation/login_activity.json';
export const IG_PROFILE = 'personal_information/personal_information/personal_information.json';
export const IG_CHANGES = 'personal_information/personal_information/profile_changes.json';

const igLogin = (days: number, address: string, agent = AGENTS.androidApp) =>
  mapped({ 'Cookie Name': MARKER, 'IP Address': address, Time: seconds(days), 'User Agent': agent }, iso(days));

const instagram: Files = {
  [IG_LOGINS]: {
    account_history_login_history: [
      ...usual((days, address) => igLogin(days, address)),
      igLogin(5, '203.0.113.9', AGENTS.windows),
    ],
  },
  [IG_PROFILE]: {
    profile_user: [mapped({ Username: HANDLE, Email: 'river@example.com', 'Private Account': 'False' })],
  },
  [IG_CHANGES]: {
    profile_profile_change: [
      mapped({ Changed: 'Phone Number', 'Previous Value': '', 'New Value': '+15550100', 'Change Date': seconds(4) }),
      mapped({ Changed: 'Profile Bio Text', 'Previous Value': '', 'New Value': MARKER, 'Change Date': seconds(3) }),
    ],
  },
  'apps_and_websites_off_of_instagram/apps_and_websites/active_apps.json': {
    apps_and_websites_active_apps: [
      mapped({ 'Added on': seconds(900), 'Last active on': seconds(500) }, 'Print Shop'),
      mapped({ 'Added on': seconds(900), 'Last active on': seconds(2) }, 'Daily Planner'),
    ],
  },
  'your_instagram_activity/threads/personal_information.json': {
    profile_user: [mapped({ Username: 'other', 'Private Account': 'True' })],
  },
};

export const script = (name: string, records: unknown[], part = 0) =>
  `window.YTD.${name}.part${part} = ${JSON.stringify(records, null, 2)}`;

export const xApp = (name: string, days: number, permissions: string[], maker = 'Some Maker') => ({
  connectedApplication: { organization: { name: maker }, name, permissions, approvedAt: iso(days), id: '1' },
});

const xToken = (client: string, days: number) => ({
  deviceToken: { token: MARKER, createdAt: iso(days), lastSeenAt: iso(1), clientApplicationName: client },
});

const twitter: Files = {
  'Your archive.html': '<!doctype html>',
  'assets/js/manifest.js': 'viewer()',
  'data/manifest.js': `window.__THAR_CONFIG = ${JSON.stringify({ archiveInfo: { generationDate: iso(0) } })}`,
  'data/account.js': script('account', [
    { account: { username: HANDLE, email: 'a@example.com', createdAt: iso(3000) } },
  ]),
  'data/connected-application.js': script('connected_application', [
    xApp('Thread Robot', 1000, ['read', 'write', 'dm']),
    xApp('Twitter for iPhone', 1000, ['read', 'write'], 'Twitter, Inc.'),
    xApp('Reader', 20, ['read']),
  ]),
  'data/connected-application-part1.js': script('connected_application', [xApp('Scheduler', 20, ['read', 'write'])], 1),
  'data/device-token.js': script('device_token', [
    xToken('Twitter for iPhone', 400),
    xToken('Twitter Web App (Twitter. Inc)', 300),
    xToken('X Web App', 8),
    xToken('X for Android', 6),
  ]),
  'data/email-address-change.js': script('email_address_change', [
    { emailAddressChange: { emailChange: { changedAt: iso(3000), changedTo: 'a@example.com' } } },
  ]),
  'data/protected-history.js': script('protected_history', [
    { protectedHistory: { protectedAt: iso(10), action: 'Unprotect' } },
    { protectedHistory: { protectedAt: iso(50), action: 'Protect' } },
  ]),
  'data/ni-devices.js': script('ni_devices', [
    { niDeviceResponse: { messagingDevice: { deviceType: 'Auth', phoneNumber: '+15550100' } } },
  ]),
  'data/direct-messages.js': script('direct_messages', [{ text: MARKER }]),
};

function written(days: number): string {
  const [weekday = '', day, month, year, time] = ago(days).toUTCString().split(' ');
  return `${weekday.slice(0, 3)} ${month} ${day} ${time} UTC ${year}`;
}

const linkedin: Files = {
  'Logins.csv': [
    'Notes:',
    '"Each Login Date, and its User Agent, is kept for two years."',
    '',
    'Login Date,IP Address,User Agent,Login Type',
    ...usual((days, address) => `${written(days)},${address},"${AGENTS.iphone}",Login`),
  ].join('\r\n'),
  'Security Challenges.csv': [
    'Challenge Date,IP Address,User Agent,Country,Challenge Type',
    `${written(250)},198.51.100.1,"${AGENTS.iphone}",United Kingdom,PIN`,
    `${written(7)},203.0.113.9,"${AGENTS.windows}",Norway,PIN`,
  ].join('\n'),
  'Email Addresses.csv': [
    'Email Address,Confirmed,Primary,Updated On',
    'river@example.com,Yes,No,"3/4/19, 9:15 AM"',
    'new@example.net,Yes,Yes,"6/2/25, 10:00 PM"',
  ].join('\n'),
  'messages.csv': `CONTENT\n${MARKER}`,
};

const tiktokLogin = (days: number, IP: string) => ({
  Date: iso(days).replace('T', ' ').slice(0, 19) + (days > 100 ? ' UTC' : ''),
  IP,
  DeviceModel: days > 30 ? 'iPhone13,2' : 'iPhone16,1',
  DeviceSystem: 'iOS 18.1',
});

export const tiktokData = {
  'Your Activity': { 'Login History': { LoginHistoryList: usual(tiktokLogin) } },
  'Tiktok Live': { 'Go Live Settings': { SettingsMap: { 'Allow Co-Host Invites': 'Enabled' } } },
  'Profile And Settings': {
    Settings: { SettingsMap: { 'Private Account': 'Disabled' } },
    'Profile Info': { ProfileMap: { userName: HANDLE, emailAddress: 'river@example.com', bioDescription: MARKER } },
  },
};

export const ARCHIVES: Record<SocialPlatform, Files> = {
  facebook,
  instagram,
  twitter,
  linkedin,
  tiktok: { 'user_data_tiktok.json': tiktokData },
};
