import type { Api, Check } from '@holdfast/contracts';
import { formatNumber, plural } from '@holdfast/humanize';
import {
  describeRating,
  errorMessage,
  HEALTH_QUERY_KEY,
  listCheck,
  useHealthOverview,
  usePlatform,
  useRefreshScans,
  useScanQuery,
  useVaultQuery,
} from '@holdfast/platform';
import { useEffect } from 'react';
import { readHealthScope, withHealth } from './from-health.ts';
import { type AreaFindings, readAttacks, readDarkWeb, readEmail, readSocial, readThreats } from './from-scans.ts';
import { fromSites } from './from-sites.ts';
import { rank } from './rank.ts';

const SITES_LISTED = 50;

const skippedCheck = (title: string, reason: string | null): Check => ({
  name: title,
  title,
  reason,
  result: null,
  sources: [],
  checkedAt: null,
});

function useArea(title: string, read: (api: Api) => Promise<AreaFindings>) {
  const { data, error, isPending } = useScanQuery(['recommendations', title], read);
  const gap = skippedCheck(
    title,
    error ? errorMessage(error, 'Its findings could not be loaded.') : (data?.gap ?? null),
  );
  return { recommendations: data?.recommendations ?? [], gap, isPending, hasFailed: error !== null };
}

/** One ranked list, and what is missing from it. A part that is slow or down holds up no other. */
export function useRecommendations() {
  const { health, exposure } = usePlatform();
  const refreshScans = useRefreshScans();
  const overview = useHealthOverview();
  const scope = useVaultQuery([HEALTH_QUERY_KEY, 'scope'], () => readHealthScope(health)).data;
  const advice = useVaultQuery([HEALTH_QUERY_KEY, 'site-advice'], () => exposure.siteAdvice(SITES_LISTED)).data;
  const areas = [
    useArea('Email', readEmail),
    useArea('Dark web', readDarkWeb),
    useArea('Social media', readSocial),
    useArea('Anti-virus', readThreats),
    useArea('Backups', readAttacks),
  ];

  const hasLogins = Boolean(overview?.counts.all);
  useEffect(() => {
    if (hasLogins) void Promise.all([health.loadCatalogue(), exposure.loadDirectory()]);
  }, [hasLogins, health, exposure]);
  if (!overview || !advice || !scope) return undefined;

  const lists = hasLogins
    ? ([
        ['Breached sites', overview.catalogue],
        ['Two-factor sites', advice.directory],
      ] as const)
    : [];
  const { checked, total } = overview.leakCheck;
  const pwned = skippedCheck(
    'Pwned Passwords',
    checked < total
      ? `${formatNumber(checked)} of ${plural(total, 'password has', 'passwords have')} been looked up.`
      : null,
  );
  const canRetry = areas.some(({ hasFailed }) => hasFailed) || lists.some(([, list]) => list.failure && list.canRetry);
  return {
    recommendations: rank([
      ...withHealth(
        areas.flatMap(({ recommendations }) => recommendations),
        overview,
        scope,
      ),
      ...fromSites(advice),
    ]),
    unlisted: [advice.plainHttp, advice.secondFactor].reduce((sum, some) => sum + some.total - some.entries.length, 0),
    gaps: [
      ...lists.map(([title, list]) => listCheck(title, list, 'Matched.')),
      skippedCheck('Password strength', describeRating(overview)),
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
