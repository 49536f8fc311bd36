import { describe, expect, it } from 'vitest';
import { zone } from '../../testing/zone.ts';
import { NotChecked } from '../issues/verdict.ts';
import { evaluateDmarc } from './dmarc.ts';
import { evaluateMtaStsPolicy, evaluateMtaStsRecord } from './mta-sts.ts';
import { evaluateMx } from './mx.ts';
import { evaluateSpf } from './spf.ts';
import { evaluateTlsRpt } from './tls-rpt.ts';

const texts = (records) => Object.fromEntries(Object.entries(records).map(([name, txt]) => [name, { txt }]));
const times = (count, term) => Array(count).fill(term).join(' ');

function expectVerdict({ result, findings }, faults, text) {
  expect(findings.map(({ type, severity }) => `${type} ${severity}`).join(', ')).toBe(faults);
  expect(result).toContain(text);
  for (const { description } of findings) expect(description).toContain('a.test');
}

it.each([
  [{ mx: ['One.a.test', 'two.a.test'] }, '', '“one.a.test, two.a.test”'],
  [{ mx: '', addresses: '192.0.2.1' }, 'mx_null high', 'refuses all mail'],
  [{ mx: ['', 'one.a.test'] }, 'mx_invalid medium', 'beside'],
  [{ addresses: '2001:db8::1' }, 'mx_missing low', 'falls back'],
  [{}, 'mx_missing high', 'no mail can reach it'],
])('MX %j', async (records, faults, text) => {
  expectVerdict(await evaluateMx(zone({ 'a.test': records }), 'a.test'), faults, text);
});

describe('SPF', () => {
  const others = {
    ...texts({
      'strict.test': 'v=spf1 ip4:192.0.2.0/24 -all',
      'open.test': 'v=spf1 +all',
      'five.test': `v=spf1 ${times(4, 'a:host.test')} ?all`,
      'back.test': 'v=spf1 include:A.test. -all',
      'twice.test': ['v=spf1 -all', 'v=spf1 ~all'],
    }),
    'host.test': { addresses: '192.0.2.1', mx: 'host.test' },
    'down.test': 'fails',
  };
  const dnsWith = (txt) => zone({ ...others, 'a.test': { txt } });
  const [BROKEN, LAX] = ['spf_invalid medium', 'spf_permissive medium'];

  it.each([
    [['other', 'v=spf10 -all'], 'spf_missing medium', 'no TXT record'],
    [['other', 'V=SPF1  ip6:2001:db8::/32 mx:host.test/24 exp=why.test ~ALL'], '', 'needs 1 of'],
    [['v=spf1 -all', 'v=spf1 ~all'], BROKEN, '2 SPF records'],
    ['v=spf1 all', 'spf_permissive high', 'anyone'],
    ['v=spf1 ?all', LAX, '“?all”'],
    ['v=spf1 include:strict.test', LAX, 'no “all”'],
    ['v=spf1 include:open.test -all', 'spf_permissive high', '“+all” at open.test'],
    ['v=spf1 redirect=strict.test', '', '“-all” at strict.test'],
    ['v=spf1 redirect=five.test', LAX, '“?all” at five.test'],
    ['v=spf1 redirect=open.test -all include:gone.test', '', 'needs 0 of'],
    ['v=spf1 include:five.test include:five.test -all', '', 'needs 10 of'],
    ['v=spf1 include:five.test include:five.test ptr -all', BROKEN, 'more than the 10'],
    ['v=spf1 include:back.test -all', BROKEN, 'a.test > back.test > a.test'],
    ['v=spf1 redirect=a.test', BROKEN, 'loops'],
    ['v=spf1 a mx -all', '', 'needs 2 of'],
    ['v=spf1 a mx exists:gone.test -all', BROKEN, 'find nothing'],
    [`v=spf1 ${times(3, 'exists:%{i}.a.test')} include:%{d}.x.test -all`, '', 'needs 4 of'],
    ['v=spf1 include:gone.test -all', BROKEN, 'no SPF record'],
    ['v=spf1 include:twice.test -all', BROKEN, 'several SPF records'],
    ['v=spf1 ip4:192.0.2.0/33 -all', BROKEN, 'not a valid term'],
    ['v=spf1 -all inclde:strict.test', BROKEN, '“inclde:strict.test”'],
    ['v=spf1 \0\ud800 -all', BROKEN, '“v=spf1 ?? -all”'],
  ])('%j', async (txt, faults, text) => {
    expectVerdict(await evaluateSpf(dnsWith(txt), 'a.test'), faults, text);
  });

  it('gives no verdict when an include gets no answer', async () => {
    await expect(evaluateSpf(dnsWith('v=spf1 include:down.test -all'), 'a.test')).rejects.toThrow(NotChecked);
  });

  it('asks little and says little of a huge record', async () => {
    const dns = dnsWith(`v=spf1 ${Array.from({ length: 500 }, (_, at) => `a:n${at}.test`).join(' ')} -all`);
    expect((await evaluateSpf(dns, 'a.test')).result.length).toBeLessThan(500);
    expect(new Set(dns.asked).size).toBe(11);
  });
});

describe('DMARC', () => {
  const WEAK = 'dmarc_weak medium';

  it.each([
    ['v=DMARC1; p=reject; sp=none', '', 'mail rejected'],
    [['other', 'v = DMARC1;P=Quarantine; pct=100'], '', 'mail quarantined'],
    ['v=DMARC1; p=none', WEAK, '“p=none”'],
    ['v=DMARC1; rua=mailto:a@a.test', WEAK, 'no “p”'],
    ['v=DMARC1; p=block', 'dmarc_invalid medium', 'do not know'],
    ['v=DMARC1; p=quarantine; t=y', WEAK, 'test mode'],
    ['v=DMARC1; p=reject; t=y', '', 'not fully in force'],
    ['v=DMARC1; p=quarantine; pct=25', 'dmarc_weak low', '25%'],
    ['v=DMARC1; p=quarantine; pct=0', WEAK, 'only 0%'],
    ['v=DMARC1; p=reject; pct=25', '', 'not fully in force'],
    [['v=DMARC1; p=reject', 'v=DMARC1; p=none'], 'dmarc_invalid medium', '2 DMARC records'],
    ['p=reject; v=DMARC1', 'dmarc_missing medium', 'no DMARC record'],
  ])('%j', async (txt, faults, text) => {
    expectVerdict(await evaluateDmarc(zone({ '_dmarc.a.test': { txt } }), 'a.test'), faults, text);
  });

  it.each([
    ['x.b.a.test', { 'a.test': 'p=reject' }, '', '_dmarc.a.test'],
    ['x.b.a.test', { 'a.test': 'p=reject; sp=none' }, WEAK, '“sp=none”'],
    ['x.b.a.test', { 'a.test': 'p=none; sp=reject; np=none' }, '', 'rejected'],
    ['gone.a.test', { 'a.test': 'p=none; sp=reject; np=none' }, WEAK, '“np=none”'],
    ['x.b.a.test', { 'b.a.test': 'p=none', 'a.test': 'p=reject' }, '', '_dmarc.a.test'],
    ['x.b.a.test', { 'b.a.test': 'p=none; psd=n', 'a.test': 'p=reject' }, WEAK, '_dmarc.b.a.test'],
    ['x.b.a.test', { 'a.test': 'p=none', test: 'p=reject; psd=y' }, WEAK, '_dmarc.a.test'],
    ['x.b.a.test', { test: 'p=reject; psd=y' }, '', '_dmarc.test'],
  ])('%s under %j', async (domain, parents, faults, text) => {
    const records = Object.entries(parents).map(([name, tags]) => [`_dmarc.${name}`, { txt: `v=DMARC1; ${tags}` }]);
    expectVerdict(
      await evaluateDmarc(zone({ 'x.b.a.test': {}, ...Object.fromEntries(records) }), domain),
      faults,
      text,
    );
  });

  it('asks at most eight names, and takes no failure for a missing record', async () => {
    const dns = zone({});
    await evaluateDmarc(dns, `${'x.'.repeat(20)}a.test`);
    expect(dns.asked).toHaveLength(8);
    await expect(evaluateDmarc(zone({ '_dmarc.a.test': 'fails' }), 'b.a.test')).rejects.toThrow(NotChecked);
  });
});

it.each([
  ['v=TLSRPTv1; rua=mailto:tls@a.test, https://a.test/r?x=1', '', 'asks for reports'],
  ['v=spf1 -all', 'tls_rpt_missing low', '_smtp._tls.a.test'],
  ['v=TLSRPTv1', 'tls_rpt_invalid low', 'no valid place'],
  ['v=TLSRPTv1; rua=tls@a.test', 'tls_rpt_invalid low', 'no valid place'],
  [['v=TLSRPTv1; rua=mailto:a@a.test', 'v=TLSRPTv1; rua=mailto:b@a.test'], 'tls_rpt_invalid low', '2 TLS-RPT'],
])('TLS-RPT %j', async (txt, faults, text) => {
  expectVerdict(await evaluateTlsRpt(zone({ '_smtp._tls.a.test': { txt } }), 'a.test'), faults, text);
});

describe('MTA-STS', () => {
  it.each([
    [[], 'mta_sts_missing low', '_mta-sts.a.test'],
    ['v=STSv1; id=not valid', 'mta_sts_invalid low', '“id”'],
    [['v=STSv1; id=1', 'v=STSv1; id=2'], 'mta_sts_invalid low', '2 MTA-STS'],
  ])('fetches nothing for the record %j', async (txt, faults, text) => {
    const dns = zone({ '_mta-sts.a.test': { txt } });
    expectVerdict(await evaluateMtaStsRecord(dns, 'a.test'), faults, text);
    expectVerdict(await evaluateMtaStsPolicy(dns, 'a.test', () => expect.unreachable()), '', 'none to fetch');
  });

  const policy = (mode, ...hosts) =>
    ['version: STSv1', `mode: ${mode}`, ...hosts.map((host) => `mx: ${host}`), 'max_age: 86400'].join('\r\n');
  const UNUSABLE = 'mta_sts_policy_invalid medium';

  it.each([
    [policy('enforce', '*.in.a.test', 'MX.b.test'), '', 'is enforced'],
    [policy('enforce', '*.a.test', 'mx.b.test'), 'mta_sts_mismatch high', '“one.in.a.test”'],
    [policy('testing', '*.in.a.test'), 'mta_sts_mismatch low, mta_sts_weak low', '“mx.b.test”'],
    [policy('none'), 'mta_sts_weak low', '“mode: none”'],
    [policy('enforce'), UNUSABLE, '“mx”'],
    [policy('strict', 'mx.b.test'), UNUSABLE, '“mode”'],
    [policy('none').replace('86400', 'long'), UNUSABLE, '“max_age”'],
    ['<html>', UNUSABLE, 'version'],
  ])('judges the policy %j', async (served, faults, text) => {
    const dns = zone({
      '_mta-sts.a.test': { txt: 'v=STSv1; id=1;' },
      'a.test': { mx: ['one.in.a.test', 'mx.b.test'] },
    });
    expectVerdict(await evaluateMtaStsPolicy(dns, 'a.test', async () => ({ text: served })), faults, text);
  });
});
