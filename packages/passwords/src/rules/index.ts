export { forcesWeakPassword, generateForRules, type RuleOptions } from './generate.ts';
export { PasswordRulesError } from './parse.ts';
export { suggestPassword, type Suggestion } from './suggest.ts';
