import { describe, expect, test } from 'vitest';
import { AGENTS, FB_APPS, FB_SECURITY, fbActivity, fbApp, fbUsual } from '../../testing/archives.ts';
import { scanWith, topicOf } from '../../testing/scan.ts';

async function signIns(activity: object[]) {
  const scan = await scanWith('facebook', {
    [`${FB_SECURITY}/account_activity.json`]: { account_activity_v2: activity },
    [`${FB_SECURITY}/where_you're_logged_in.json`]: undefined,
  });
  return topicOf(scan, 'sign-ins');
}

const apps = async (list: object[]) =>
  topicOf(await scanWith('facebook', { [FB_APPS]: { installed_apps_v2: list } }), 'connected-apps');

describe('sign-ins', () => {
  const windows = { user_agent: AGENTS.windows };

  test.each([
    ['a new address and city', fbActivity(3, '203.0.113.1', { city: 'York' })],
    ['a new computer at a known address', fbActivity(3, '192.0.2.1', windows)],
    ['a computer first used long ago', fbActivity(91, '203.0.113.1', windows)],
  ])('%s is no stranger', async (_, signIn) => {
    expect(await signIns([...fbUsual, signIn])).toMatchObject({ isTold: true, findings: [] });
  });

  test('a journey with the usual phone is one low finding, dated by its start and end', async () => {
    const journey = [3, 5, 4].map((days) => fbActivity(days, `203.0.113.${days}`, { country: 'PT', city: 'Porto' }));
    expect((await signIns([...fbUsual, ...journey]))?.findings).toMatchObject([
      {
        key: 'sign-in:portugal',
        severity: 'low',
        evidence: expect.stringMatching(/Jun 25, 2025.*latest was on Jun 27/),
      },
    ]);
  });

  test('a history under 90 days is learned from its first 30', async () => {
    const topic = await signIns([fbActivity(50, '192.0.2.1'), fbActivity(2, '203.0.113.1', windows)]);
    expect(topic?.findings).toMatchObject([{ key: 'sign-in:a windows computer' }]);
  });

  test.each([
    ['too little', [fbActivity(9, '192.0.2.1'), fbActivity(2, '192.0.2.1')]],
    ['no entries', []],
    ['not recognised', [...fbUsual, fbActivity(2, '203.0.113.1', { user_agent: 'some-script/1.0' })]],
  ])('is not told when it says "%s"', async (reason, activity) => {
    expect(await signIns(activity)).toMatchObject({ isTold: false, summary: expect.stringContaining(reason) });
  });
});

describe('apps', () => {
  test("age is judged from the archive's date", async () => {
    expect((await apps([fbApp('Young', 729), fbApp('Old', 731)]))?.findings).toMatchObject([{ key: 'app:old' }]);
  });

  test('an app with no date is not called fine', async () => {
    expect((await apps([{ ...fbApp('Undated', 1), added_timestamp: 0 }]))?.isTold).toBe(false);
  });

  test.each([
    [20, expect.stringContaining('App 19')],
    [45, expect.stringContaining('And 26 more findings')],
  ])('%i findings fit in 20', async (count, evidence) => {
    const findings = (await apps(Array.from({ length: count }, (_, index) => fbApp(`App ${index}`, 999))))?.findings;
    expect(findings).toHaveLength(20);
    expect(findings?.at(-1)).toMatchObject({ evidence });
  });

  test.each([
    ['Sync for me@example.com', 'Sync for [hidden]'],
    ['Box 203.0.113.9', 'Box [hidden]'],
    ['Box 2001:db8::1', 'Box [hidden]'],
    ['Call +1 (555) 010-0199', 'Call [hidden]'],
    ['Key a1b2c3d4e5f6a1b2c3d4e5f6a1b2', 'Key [hidden]'],
    ['A\0B\n\u202eC\ud800', 'A B C'],
    ['😀'.repeat(5000), `${'😀'.repeat(29)}…`],
    ['Fix 👩\u200d🔧', 'Fix 👩\u200d🔧'],
    ['2048: The Game', '2048: The Game'],
  ])('a name is cleaned (%#)', async (name, cleaned) => {
    expect((await apps([fbApp(name, 999)]))?.findings).toMatchObject([
      { key: `app:${cleaned.toLowerCase()}`, evidence: expect.stringContaining(`“${cleaned}”`) },
    ]);
  });
});

test('keys are the same in a later archive', async () => {
  const keys = async (options?: object) =>
    (await scanWith('facebook', {}, options)).report.topics.flatMap(({ findings }) => findings.map(({ key }) => key));
  const expected = ['two-factor', 'app:café quiz', 'app:step counter', 'sign-in:brazil', 'contact:email:2025-06-21'];
  expect(await keys()).toEqual(expected);
  expect(await keys({ lastModDate: new Date('2025-08-15T12:00:00Z') })).toEqual(expected);
});

test.each(['1980-01-02', '2020-01-01', '2099-01-01'])(
  'a zip dated %s is judged from its newest record',
  async (date) => {
    const { report, asOf } = await scanWith('facebook', {}, { lastModDate: new Date(date) });
    expect([report.madeAt, asOf]).toEqual([null, Date.parse('2025-06-29T12:00:00Z')]);
  },
);
