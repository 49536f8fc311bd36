/** Which pages an address of a login is offered on. An address with no rule follows the default. */
export const MATCH_RULES = ['domain', 'host', 'exact', 'starts-with', 'never'] as const;

export type MatchRule = (typeof MATCH_RULES)[number];

/** A rule from a later release may be stricter than any of ours, so it counts as `never`. */
export function matchRuleOf({ match }: { match?: string }): MatchRule | undefined {
  return match === undefined ? undefined : (MATCH_RULES.find((rule) => rule === match) ?? 'never');
}

export const DEFAULT_MATCH_LABEL = 'Default';

export const MATCH_LABELS: Record<MatchRule, string> = {
  domain: 'Whole domain',
  host: 'This host only',
  'starts-with': 'Starts with this address',
  exact: 'Exactly this address',
  never: 'Never',
};

/** Any rule that the user chose counts for more than the default. */
const BY_STRICTNESS = [undefined, 'domain', 'host', 'starts-with', 'exact', 'never'];

/** Where one address comes with two rules, the stricter stays. */
export const isStricter = (one: { match?: string }, other: { match?: string }): boolean =>
  BY_STRICTNESS.indexOf(matchRuleOf(one)) > BY_STRICTNESS.indexOf(matchRuleOf(other));
