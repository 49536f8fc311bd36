import { bitsFor, forcesWeakPassword, generateForRules, STRONG_BITS, type RuleOptions } from './generate.ts';
import { PasswordRulesError } from './parse.ts';

export interface Suggestion {
  password: string;
  /** The page's own limits allow no strong password. */
  isWeak: boolean;
  /** The known rules would have made it weak, or could not be met, so the site may refuse it. */
  ignoredKnownRules: boolean;
}

/** Where the page itself allows no strong password, the known rules may still rule out some symbols. */
const TOLERATED_BITS = 6;

/**
 * A password for a field. `knownRules` come through the server, which must not be able to weaken a password or
 * prevent one, so they give way. Throws `PasswordRulesError` only if the field's own rules cannot be met.
 */
export function suggestPassword(field: RuleOptions, knownRules?: string): Suggestion {
  const isWeak = forcesWeakPassword(field);
  if (knownRules) {
    const both = { ...field, rules: [...field.rules, knownRules] };
    try {
      if (bitsFor(both) >= (isWeak ? bitsFor(field) - TOLERATED_BITS : STRONG_BITS)) {
        return { password: generateForRules(both), isWeak, ignoredKnownRules: false };
      }
    } catch (error) {
      if (!(error instanceof PasswordRulesError)) throw error;
    }
  }
  return { password: generateForRules(field), isWeak, ignoredKnownRules: Boolean(knownRules) };
}
