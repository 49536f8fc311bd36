import {
  type Api,
  type Check,
  darkWebRoutes,
  emailHealthRoutes,
  SOCIAL_SITES,
  socialRoutes,
} from '@holdfast/contracts';
import {
  HEALTH_QUERY_KEY,
  listCheck,
  sentenceFor,
  useAlerts,
  useHealthOverview,
  usePlatform,
  useRefreshScans,
  useScanQuery,
  useVaultQuery,
} from '@holdfast/platform';
import { useEffect } from 'react';
import { type Area, fromFileAlerts, fromHealth, fromScans, fromSites, rank, type ScanFinding } from './rank.ts';

const SITES_LISTED = 50;

interface Subject {
  id: string;
  name: string;
  email?: string | null;
  checks: Check[];
}

function join<Finding extends Omit<ScanFinding, 'subject'>>(
  subjects: Subject[],
  findings: Finding[],
  idOf: (finding: Finding) => string,
) {
  const checks = subjects.flatMap((subject) => subject.checks);
  return {
    findings: findings.map((finding) => {
      const { name = '', email } = subjects.find(({ id }) => id === idOf(finding)) ?? {};
      return { ...finding, subject: name, address: email };
    }),
    notChecked: checks.filter(({ reason }) => reason !== null).length,
    total: checks.length,
  };
}

async function readEmail(api: Api) {
  const [accounts, issues] = await Promise.all([
    api(emailHealthRoutes.listEmailAccounts, {}),
    api(emailHealthRoutes.listEmailIssues, {}),
  ]);
  return join(
    accounts.map((account) => ({ ...account, name: account.email })),
    issues,
    ({ accountId }) => accountId,
  );
}

async function readDarkWeb(api: Api) {
  const [items, breaches] = await Promise.all([
    api(darkWebRoutes.listMonitored, {}),
    api(darkWebRoutes.listBreaches, {}),
  ]);
  return join(
    items.map((item) => ({ ...item, name: item.monitoredData })),
    breaches,
    ({ monitoringId }) => monitoringId,
  );
}

async function readSocial(api: Api) {
  const [accounts, issues] = await Promise.all([
    api(socialRoutes.listSocialAccounts, {}),
    api(socialRoutes.listSocialIssues, {}),
  ]);
  return join(
    accounts.map((account) => ({ ...account, name: `@${account.username} on ${SOCIAL_SITES[account.platform].name}` })),
    issues,
    ({ accountId }) => accountId,
  );
}

function useArea(
  area: Area,
  path: string,
  read: (api: Api) => Promise<{ findings: ScanFinding[]; notChecked: number; total: number }>,
) {
  const { data, error, isPending } = useScanQuery(['recommendations', area], read);
  const partial = data?.notChecked ? `${data.notChecked} of ${data.total} checks did not run.` : null;
  const reason = error ? sentenceFor(error, 'Its findings could not be loaded.') : partial;
  const gap: Check = { name: area, title: area, reason, result: null, sources: [], checkedAt: null };
  return { recommendations: fromScans(area, path, data?.findings ?? []), gap, isPending, hasFailed: error !== null };
}

/** One ranked list, and what is missing from it. A part that is slow or down holds up no other. */
export function useRecommendations() {
  const { health, exposure } = usePlatform();
  const refreshScans = useRefreshScans();
  const overview = useHealthOverview();
  const alerts = useAlerts().data;
  const advice = useVaultQuery([HEALTH_QUERY_KEY, 'site-advice'], () => exposure.siteAdvice(SITES_LISTED)).data;
  const areas = [
    useArea('Email', '/email-health', readEmail),
    useArea('Dark web', '/security-center?tab=dark-web', readDarkWeb),
    useArea('Social media', '/social-media', readSocial),
  ];

  const hasLogins = Boolean(overview?.counts.all);
  useEffect(() => {
    if (hasLogins) void Promise.all([health.loadCatalogue(), exposure.loadDirectory()]);
  }, [hasLogins, health, exposure]);
  if (!overview || !advice) return undefined;

  const lists = hasLogins
    ? ([
        ['Breached sites', overview.catalogue],
        ['Two-factor sites', advice.directory],
      ] as const)
    : [];
  const { checked, total } = overview.leakCheck;
  const pwned: Check = {
    name: 'pwned',
    title: 'Pwned Passwords',
    reason: checked < total ? `${checked} of ${total} passwords have been looked up.` : null,
    result: null,
    sources: [],
    checkedAt: null,
  };
  const canRetry = areas.some(({ hasFailed }) => hasFailed) || lists.some(([, list]) => list.failure && list.canRetry);
  return {
    recommendations: rank([
      ...fromFileAlerts(alerts ?? []),
      ...fromHealth(overview),
      ...fromSites(advice),
      ...areas.flatMap(({ recommendations }) => recommendations),
    ]),
    unlisted: [advice.plainHttp, advice.secondFactor].reduce((sum, some) => sum + some.total - some.entries.length, 0),
    gaps: [
      ...lists.map(([title, list]) => listCheck(title, list, 'Matched.')),
      pwned,
      ...areas.map(({ gap }) => gap),
    ].filter(({ reason }) => reason !== null),
    credits: lists.flatMap(([, { source, fetchedAt }]) => (source && fetchedAt ? [source] : [])),
    isPending: areas.some(({ isPending }) => isPending),
    retry: canRetry
      ? () => void Promise.all([refreshScans(), health.loadCatalogue(true), exposure.loadDirectory(true)])
      : undefined,
  };
}
