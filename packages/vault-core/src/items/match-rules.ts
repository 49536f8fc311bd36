/** Which pages an address of a login is offered on. An address with no rule follows the default. */
export const MATCH_RULES = ['domain', 'host', 'exact', 'starts-with', 'never'] as const;

export type MatchRule = (typeof MATCH_RULES)[number];

/** A rule from a later release may be stricter than any of ours, so it counts as `never`. */
export function matchRuleOf({ match }: { match?: string }): MatchRule | undefined {
  return match === undefined ? undefined : (MATCH_RULES.find((rule) => rule === match) ?? 'never');
}
