import { expect, it } from 'vitest';
import { foldUsername } from './username.ts';

// Frozen: an account whose name folded differently could never sign in again.
it.each([
  ['Ada', 'ada'],
  ['  ADA ', 'ada'],
  ['Zo\u00eb', 'zo\u00eb'],
  ['ZOE\u0308', 'zo\u00eb'],
  ['\uff21\uff44\uff41', 'ada'],
  ['\ufb01ona', 'fiona'],
  ['Stra\u00dfe', 'strasse'],
  ['STRA\u1e9eE', 'strasse'],
  ['\u039f\u0394\u039f\u03a3', '\u03bf\u03b4\u03bf\u03c2'],
  ['\u03bf\u03b4\u03bf\u03c3', '\u03bf\u03b4\u03bf\u03c2'],
  ['\u0131s\u0131k', 'isik'],
  ['\u0130pek', 'i\u0307pek'],
  ['\u5c71\u7530\u3000\u592a\u90ce', '\u5c71\u7530 \u592a\u90ce'],
])('folds %s to %s', (typed, folded) => {
  expect(foldUsername(typed)).toBe(folded);
  expect(foldUsername(folded)).toBe(folded);
});
