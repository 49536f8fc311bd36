import { bitsFor, forcesWeakPassword, generateForRules, type RuleOptions } from './generate.ts';
import { PasswordRulesError } from './parse.ts';

export interface Suggestion {
  password: string;
  /** The rules that it obeys allow no strong password, which the user must be told. */
  isWeak: boolean;
  /** The known rules would have made it trivial to guess, or could not be met, so the site may refuse it. */
  ignoredKnownRules: boolean;
}

/** Six letters and digits reach this. A PIN does not. */
const LEAST_BITS = 32;
/** Where the page itself allows hardly more, the known rules may still rule out some symbols. */
const TOLERATED_BITS = 6;

/**
 * A password for a field. `knownRules` come through the server, which must not be able to make a password trivial
 * or prevent one, so they give way then. Throws `PasswordRulesError` only if the field's own rules cannot be met.
 */
export function suggestPassword(field: RuleOptions, knownRules?: string): Suggestion {
  if (knownRules) {
    const both = { ...field, rules: [...field.rules, knownRules] };
    try {
      if (bitsFor(both) >= Math.min(bitsFor(field) - TOLERATED_BITS, LEAST_BITS)) {
        return { password: generateForRules(both), isWeak: forcesWeakPassword(both), ignoredKnownRules: false };
      }
    } catch (error) {
      if (!(error instanceof PasswordRulesError)) throw error;
    }
  }
  return {
    password: generateForRules(field),
    isWeak: forcesWeakPassword(field),
    ignoredKnownRules: Boolean(knownRules),
  };
}
