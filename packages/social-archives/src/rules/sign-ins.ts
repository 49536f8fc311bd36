import { plural } from '@holdfast/humanize';
import type { SignIn } from '../evidence.ts';
import { publicName } from '../text.ts';
import { DAY, formatDay } from '../times.ts';
import type { Finding, Verdict } from './verdict.ts';

const RECENT_DAYS = 90;
const LEARNING_DAYS = 30;
const REGIONS = new Intl.DisplayNames('en', { type: 'region' });

function countryOf({ country }: SignIn): string | null {
  if (!country || /^(unknown|n\/a|none|zz)$/i.test(country)) return null;
  return /^[a-z]{2}$/i.test(country) ? (REGIONS.of(country.toUpperCase()) ?? null) : publicName(country);
}

/** Learns the values of one trait from the earlier sign-ins. Null if its history is too short to learn from. */
function learnBaseline(sorted: SignIn[], traitOf: (signIn: SignIn) => string | null, asOf: number) {
  const history = sorted.filter(traitOf);
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || last.at - first.at <= LEARNING_DAYS * DAY) return null;
  const until = Math.max(asOf - RECENT_DAYS * DAY, first.at + LEARNING_DAYS * DAY);
  const known = new Set(history.filter(({ at }) => at <= until).map(traitOf));
  return {
    until,
    /** Null if the sign-in does not have this trait. */
    isNew(signIn: SignIn): boolean | null {
      const trait = traitOf(signIn);
      return trait === null ? null : !known.has(trait);
    },
  };
}

function findingOf(signIn: SignIn, isNewDevice: boolean | null, isNewCountry: boolean | null): Finding {
  const country = countryOf(signIn);
  const place = signIn.place && publicName(signIn.place);
  const where = [place, country].filter(Boolean).join(', ');
  const novelty = [isNewDevice && 'that kind of device', isNewCountry && 'that country'].filter(Boolean).join(' or ');
  // One new trait beside a familiar one is most often a journey or a purchase.
  const isPartlyFamiliar = isNewDevice === false || isNewCountry === false;
  return {
    key: `sign-in:${isNewCountry ? country : signIn.device}`.toLowerCase(),
    type: 'unfamiliar_sign_in',
    severity: isNewDevice && isNewCountry ? 'high' : isPartlyFamiliar ? 'low' : 'medium',
    evidence: `Sign-in activity from ${signIn.device ?? 'an unknown device'}${where && ` in ${where}`} on ${formatDay(signIn.at)}. The earlier history does not show ${novelty}.`,
    detail: signIn.address && `IP address: ${signIn.address}`,
  };
}

/** A new IP address alone is never a finding, since a phone's changes all day. A known one vouches for a new device. */
export function evaluateSignIns(signIns: SignIn[], asOf: number): Verdict {
  const sorted = signIns.toSorted((a, b) => a.at - b.at);
  const devices = learnBaseline(sorted, ({ device }) => device, asOf);
  const countries = learnBaseline(sorted, countryOf, asOf);
  const until = Math.min(devices?.until ?? Infinity, countries?.until ?? Infinity);
  const knownAddresses = new Set(sorted.flatMap(({ at, address }) => (at <= until && address ? [address] : [])));
  const recent = sorted.filter(({ at, isLastUse }) => at > until && !isLastUse);
  const elsewhere = recent.filter(({ address }) => !address || !knownAddresses.has(address));

  const strangers = elsewhere.flatMap((signIn) => {
    const [isNewDevice, isNewCountry] = [devices?.isNew(signIn) ?? null, countries?.isNew(signIn) ?? null];
    return isNewDevice === true || isNewCountry === true
      ? { at: signIn.at, finding: findingOf(signIn, isNewDevice, isNewCountry) }
      : [];
  });
  // The latest day is in the evidence, so that a later sign-in does not pass for one that was dealt with.
  const lastDays = new Map(strangers.map(({ at, finding }) => [finding.key, formatDay(at)]));
  const findings = strangers.map(({ at, finding }) => {
    const lastDay = lastDays.get(finding.key);
    return lastDay === formatDay(at)
      ? finding
      : { ...finding, evidence: `${finding.evidence} The latest was on ${lastDay}.` };
  });
  if (!devices) return { findings, summary: 'Only countries could be compared.', gaps: [whyNoHistory(sorted)] };

  const unrecognised = elsewhere.filter(({ device }) => device === null).length;
  const traits = countries ? 'kind of device or country' : 'kind of device';
  const compared = `${plural(recent.length, 'sign-in record')} after ${formatDay(until)}, ${findings.length || 'none'} from an unfamiliar ${traits}.`;
  return {
    findings,
    summary:
      recent.length === 0
        ? `No new sign-ins after ${formatDay(until)}.`
        : `${compared}${countries ? '' : ' Places could not be compared.'}`,
    gaps: unrecognised > 0 ? [`The device was not recognised in ${plural(unrecognised, 'recent sign-in')}.`] : [],
  };
}

function whyNoHistory(signIns: SignIn[]): string {
  if (signIns.length === 0) return 'There are no sign-ins to compare.';
  if (signIns.every(({ device }) => device === null))
    return 'None of the sign-ins names a device that Holdfast recognises.';
  return `The sign-in history covers ${LEARNING_DAYS} days or less, too little to tell what is familiar.`;
}
