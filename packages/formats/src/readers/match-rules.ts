/** What other managers call each match rule. `default` is whatever that manager does by itself. */
import type { MatchRule } from '@holdfast/vault-core/items';

export type RuleNames = ReadonlyMap<string, MatchRule | 'default'>;

const names = (table: Record<string, MatchRule | 'default'>): RuleNames =>
  new Map([['', 'default'], ...Object.entries(table)]);

/** 4 is a regular expression. */
export const BITWARDEN_MATCH = { domain: 0, host: 1, 'starts-with': 2, exact: 3, never: 5 } satisfies Record<
  MatchRule,
  number
>;

export const BITWARDEN_RULES = names(
  Object.fromEntries(Object.entries(BITWARDEN_MATCH).map(([rule, code]) => [code, rule as MatchRule])),
);
export const ONE_PASSWORD_RULES = names({ default: 'default', host: 'host', never: 'never' });
/** 4 and 5 are a wildcard pattern and a regular expression. */
export const PROTON_RULES = names({ 0: 'default', 1: 'host', 2: 'never', 3: 'starts-with', 6: 'exact' });

export const PATTERN_WARNING =
  'an address has a rule that Holdfast lacks, such as a pattern or regular expression. It is set to “Never”, until you choose another.';
