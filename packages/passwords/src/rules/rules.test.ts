import { expect, it } from 'vitest';
import { forcesWeakPassword, generateForRules, PasswordRulesError, suggestPassword } from './index.ts';
import { parseRules } from './parse.ts';

const many = (options, count = 50) => Array.from({ length: count }, () => generateForRules(options));

it('parses classes, custom classes and limits, and skips what it does not know', () => {
  expect(
    parseRules(
      ' MinLength : 8;minlength:6; maxlength: x; maxlength: 30; max-consecutive: 2; colour: red;; required: [-;,:é []]; allowed: DIGIT, runes, [a-c]',
    ),
  ).toEqual({
    allowed: ',-0123456789:;[]ac',
    required: [',-:;[]'],
    minLength: 8,
    maxLength: 30,
    maxConsecutive: 2,
  });
  for (const text of ['', 'required: [abc', 'allowed:', 'constructor: 1', 'required: constructor', 'maxlength: 0'])
    expect(parseRules(text)).toEqual(parseRules('allowed: ascii-printable'));
});

it.each([
  [{ rules: [], minLength: -1, maxLength: -1 }, /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[\W_])[^\s"'\\<>]{20}$/],
  [{ rules: ['minlength: 24'], minLength: 22 }, /^.{24}$/],
  [{ rules: ['maxlength: 16'], maxLength: 12 }, /^.{12}$/],
  [{ rules: ['required: digit; required: digit; allowed: lower'], maxLength: 6 }, /^(?=.*\d.*\d)[a-z\d]{6}$/],
  [{ rules: ['required: [~]; allowed: upper'] }, /^(?=.*~)[A-Z~]{20}$/],
  [{ rules: ['required: special; allowed: lower, upper', 'allowed: lower, digit, [!]'] }, /^(?=.*!)[a-z!]{20}$/],
  [{ rules: ['allowed: [abcd]'] }, /^[a-d]{32}$/],
  [{ rules: ['allowed: [123]; max-consecutive: 2; maxlength: 8'] }, /^(?!.*(111|222|333|123|321))[123]{8}$/],
])('obeys %j', (options, pattern) => {
  for (const password of many(options)) expect(password).toMatch(pattern);
});

it('favours none of the passwords that fit', () => {
  const counts = new Map();
  for (const password of many({ rules: ['required: [a]; allowed: [xz]; maxlength: 3'] }, 3800))
    counts.set(password, (counts.get(password) ?? 0) + 1);
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // A fair draw passes this all but once in a billion runs. Putting an `a` in a random place would score about 900.
  expect([counts.size, chiSquared < 80]).toEqual([19, true]);
});

it.each([
  [{ rules: ['minlength: 12'], maxLength: 8 }, /at least 12 characters, and at most 8/],
  [{ rules: [], minLength: 1e9 }, /over 128/],
  [{ rules: ['allowed: [a]'] }, /fewer than two/],
  [{ rules: ['required: digit; allowed: lower', 'allowed: lower'] }, /do not allow/],
  [{ rules: ['required: upper; required: lower; required: digit; maxlength: 2'] }, /too strict/],
  [{ rules: [[...'abcdefghijklmnopq'].map((letter) => `required: [${letter}];`).join('')] }, /too many kinds/],
  [{ rules: ['['.repeat(1e6)] }, /over 1024/],
  [{ rules: Array(9).fill('') }, /too many sets/],
])('says why rules cannot be met (%#)', (options, message) => {
  expect(() => generateForRules(options)).toThrow(PasswordRulesError);
  expect(() => generateForRules(options)).toThrow(message);
});

it('tells rules that force a weak password', () => {
  const texts = ['', 'allowed: digit', 'maxlength: 12', 'maxlength: 8', 'allowed: digit; maxlength: 16'];
  expect(texts.map((text) => forcesWeakPassword({ rules: [text] }))).toEqual([false, false, false, true, true]);
});

it('obeys known rules and says if they force a weak password, unless they make it trivial or impossible', () => {
  const suggestion = (pattern, isWeak, ignoredKnownRules) => ({
    password: expect.stringMatching(pattern),
    isWeak,
    ignoredKnownRules,
  });
  const open = { rules: [] };
  expect(suggestPassword(open)).toEqual(suggestion(/^.{20}$/, false, false));
  expect(suggestPassword(open, 'maxlength: 16; allowed: lower')).toEqual(suggestion(/^[a-z]{16}$/, false, false));
  expect(suggestPassword(open, 'maxlength: 8')).toEqual(suggestion(/^.{8}$/, true, false));
  expect(suggestPassword(open, 'maxlength: 6; allowed: lower, upper, digit')).toEqual(
    suggestion(/^\w{6}$/, true, false),
  );
  for (const known of [
    'maxlength: 4',
    'maxlength: 8; allowed: digit',
    'allowed: [a]',
    'allowed: [ab]; max-consecutive: 1',
    'x'.repeat(2000),
  ])
    expect(suggestPassword(open, known)).toEqual(suggestion(/^.{20}$/, false, true));

  const short = { rules: [], maxLength: 8 };
  expect(suggestPassword(short, 'allowed: lower, upper, digit')).toEqual(suggestion(/^[a-z\d]{8}$/i, true, false));
  expect(suggestPassword(short, 'allowed: digit')).toEqual(suggestion(/^(?=.*\D).{8}$/, true, true));
});
