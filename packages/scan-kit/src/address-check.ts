import type { AddressReport, FindingSeverity } from '@holdfast/contracts';
import { plural } from '@holdfast/humanize';
import type { CheckResult, NewFinding } from './types.ts';

export const ADDRESS_CHECK = { name: 'breaches', title: 'Data breaches' };

const MONEY_OR_IDENTITY = /credit card|bank account|social security|passport|government issued/i;
const CLASSES_NAMED = 6;
const listFormat = new Intl.ListFormat('en-US');

function assessBreach(dataClasses: string[]): [FindingSeverity, string] {
  const hasPasswords = dataClasses.some((name) => /^(historical )?passwords/i.test(name));
  if (dataClasses.some((name) => MONEY_OR_IDENTITY.test(name) && !/^partial/i.test(name))) {
    return [
      'critical',
      `${hasPasswords ? 'Change the password that you used there, and c' : 'C'}heck your statements and credit report for anything that is not yours.`,
    ];
  }
  if (hasPasswords) return ['high', 'Change the password that you used there, and wherever else you used it.'];
  if (dataClasses.length === 0)
    return ['medium', 'Change the password that you used there, since it may have been taken.'];
  return ['low', 'Distrust messages that quote these details, since scammers have them too.'];
}

function toFinding({ key, title, date, dataClasses, sources }: AddressReport['breaches'][number]): NewFinding {
  const [severity, recommendedAction] = assessBreach(dataClasses);
  // The worst come first, so that a long list never hides them.
  const named = dataClasses.toSorted(
    (a, b) => Number(assessBreach([a])[0] === 'low') - Number(assessBreach([b])[0] === 'low'),
  );
  const taken = [
    ...named.slice(0, CLASSES_NAMED).map((name) => name.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())),
    ...(named.length > CLASSES_NAMED ? ['more'] : []),
  ];
  const what = taken.length > 0 ? `It exposed ${listFormat.format(taken)}.` : 'What else it exposed is not known.';
  const description = `Listed in the ${title} breach${date ? ` of ${date}` : ''}, according to ${listFormat.format(sources.map(({ name }) => name))}. ${what}`;
  return {
    key,
    type: 'data_breach',
    severity,
    description,
    recommendedAction,
    sources,
    extra: { breachSource: title, breachDate: date },
  };
}

export function addressResult({ sources, checkedAt, failure, breaches, withdrawn, marks }: AddressReport): CheckResult {
  const result =
    breaches.length === 0
      ? 'Not in any known breach.'
      : `In ${plural(breaches.length, 'known breach', 'known breaches')}.`;
  if (checkedAt === null) {
    const dropsResult = breaches.length === 0;
    return { ...ADDRESS_CHECK, withdrawn, marks, dropsResult, failure: failure ?? 'No source has answered.' };
  }
  return {
    ...ADDRESS_CHECK,
    withdrawn,
    marks,
    failure: failure ?? undefined,
    answer: { result, sources, findings: breaches.map(toFinding), checkedAt: new Date(checkedAt) },
  };
}
