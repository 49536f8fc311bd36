import type { ArchiveFinding } from '@holdfast/contracts';

export interface Finding extends ArchiveFinding {
  /** Addresses and numbers, which are shown on the device and never put in the report. */
  detail?: string | undefined;
}

/** What a rule makes of the items that were understood. */
export interface Verdict {
  findings: Finding[];
  summary: string;
  /** Items that the rule could not evaluate. */
  gaps?: string[];
}
