import { describe, expect, it } from 'vitest';
import { expiryWarning } from './card-expiry.ts';
import { withParts } from './form-parts.ts';
import { editFrom, findFault, formOf } from './form.ts';

const typed = (expiryMonth, expiryYear) => ({
  ...formOf(),
  type: 'card',
  siteName: 'Visa',
  card: { expiryMonth, expiryYear },
});
const MARCH = { expiryMonth: '03', expiryYear: '2027' };

it.each([
  ['3', '27'],
  ['03', '2027'],
  [' 3 ', ' 27 '],
  ['03/27', ''],
  ['3 / 2027', undefined],
  ['03-27', '2027'],
  ['03.27', ''],
  ['0327', ''],
  ['2027-03', ''],
])('saves %j and %j as March 2027', (month, year) => {
  expect(findFault(typed(month, year))).toBeUndefined();
  expect(editFrom(typed(month, year)).card).toEqual(MARCH);
});

it.each([
  ...['0', '13', '3.5', '-3', 'soon', '13/27', ''].map((month) => [month, '27', 'card.expiryMonth']),
  ...['7', '202', '20277', '3027', 'next', ''].map((year) => ['3', year, 'card.expiryYear']),
  ['03/27', '29', 'card.expiryYear'],
])('refuses %j and %j, and points at %s', (month, year, field) => {
  expect(findFault(typed(month, year)).field).toBe(field);
});

it('takes a card with no date, or a past one', () => {
  expect(findFault(typed('', ' '))).toBeUndefined();
  expect(findFault(typed('1', '1999'))).toBeUndefined();
});

it('leaves an imported odd date alone while something else is edited', () => {
  const item = { type: 'card', siteName: 'Old', card: { expiryMonth: 'Avril', expiryYear: '31' } };
  const edited = (card) => ({ ...formOf(item), card: { ...item.card, ...card } });
  expect(findFault(edited({ holder: 'Sam' }), item)).toBeUndefined();
  expect(editFrom(edited({ holder: 'Sam' }), item).card).toEqual({ ...item.card, holder: 'Sam' });
  expect(findFault(edited({ expiryYear: '32' }), item)).toBeUndefined();
  expect(editFrom(edited({ expiryYear: '32' }), item).card).toEqual({ expiryMonth: 'Avril', expiryYear: '2032' });
  expect(findFault(edited({ expiryMonth: 'Mai' }), item).message).toBe('Enter a month from 1 to 12');
});

describe('a whole date in the month', () => {
  const enter = (form, expiryMonth) => ({ ...form, ...withParts(form, { ...form.card, expiryMonth }) });

  it('fills both fields when it is pasted, also over another date', () => {
    expect(enter(typed('', ''), '03/27').card).toEqual(MARCH);
    expect(enter(typed('03', '2020'), '03/27').card).toEqual(MARCH);
  });

  it('is not cut short while it is typed or corrected', () => {
    const keys = ['0', '03', '03/', '03/2', '03/20', '03/202', '03/20', '03/202', '03/2027'];
    const form = keys.reduce(
      (before, text) => {
        const after = enter(before, text);
        expect(after.card.expiryMonth).toBe(text);
        return after;
      },
      typed('', ''),
    );
    expect(editFrom(form).card).toEqual(MARCH);
  });
});

it.each([
  [new Date(2027, 0, 31, 23, 59), undefined],
  [new Date(2027, 1, 1), 'Expires soon'],
  [new Date(2027, 2, 31, 23, 59), 'Expires soon'],
  [new Date(2027, 3, 1), 'Expired'],
  [new Date(2028, 0, 1), 'Expired'],
  [new Date(2026, 2, 1), undefined],
])('on %s says %s of a card that runs to March 2027', (now, warning) => {
  expect(expiryWarning({ expiryMonth: '3', expiryYear: '27' }, now)).toBe(warning);
});

it('says nothing of a date that it cannot read', () => {
  expect(expiryWarning({ expiryMonth: 'Avril', expiryYear: '2001' })).toBeUndefined();
});
