import type { FindingSeverity } from '@holdfast/contracts';
import type { NewFinding } from '@holdfast/scan-kit';
import type { IssueType } from './titles.ts';

/** What a rule makes of its evidence. `result` is shown whether or not the findings count. */
export interface Verdict {
  result: string;
  findings: NewFinding[];
  /** What the evidence kept from being judged. Earlier findings then stand. */
  incompleteReason?: string;
}

export const passed = (result: string): Verdict => ({ result, findings: [] });

export function failed(
  type: IssueType,
  severity: FindingSeverity,
  description: string,
  recommendedAction: string,
): Verdict {
  // The description quotes the evidence, so a record that is wrong in another way is another finding.
  const finding = { key: type, type, severity, description, recommendedAction, occurrence: description };
  return { result: description, findings: [finding] };
}

/** Every finding among these, or undefined if there is none. */
export function mergeFailures(...verdicts: (Verdict | undefined)[]): Verdict | undefined {
  const findings = verdicts.flatMap((verdict) => verdict?.findings ?? []);
  if (findings.length === 0) return undefined;
  return { result: findings.map(({ description }) => description).join(' '), findings };
}

/** No verdict could be reached. Its message is fit to show. */
export class NotChecked extends Error {
  readonly isRetryable: boolean;

  /** `isRetryable` says that trying again later may help. */
  constructor(reason: string, { isRetryable = true } = {}) {
    super(reason);
    this.isRetryable = isRetryable;
  }
}

/** The name is outside the public suffixes, so nothing about it is told. */
export class NotPublic extends NotChecked {
  constructor(reason: string) {
    super(reason, { isRetryable: false });
  }
}

const QUOTED_LENGTH = 200;

/** Anyone can publish a record of any length and any bytes, some of which Postgres would refuse. */
export function quote(text: string): string {
  const printable = text.slice(0, QUOTED_LENGTH).replace(/[^ -~]/g, '?');
  return `“${printable}${text.length > QUOTED_LENGTH ? '…' : ''}”`;
}
