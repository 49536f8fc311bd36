import { expect, it } from 'vitest';
import { chooseOption, formatValue } from './formats.ts';

it.each([
  ['cc-exp', '2031-03', {}, '03/31'],
  ['cc-exp', '2031-03', { placeholder: 'MM / YY' }, '03 / 31'],
  ['cc-exp', '2031-03', { placeholder: 'Expiry date (MM/YYYY)' }, '03/2031'],
  ['cc-exp', '2031-03', { placeholder: 'Date MM/YYYY' }, '03/2031'],
  ['cc-exp', '2031-03', { placeholder: 'MM/JJ' }, '03/31'],
  ['cc-exp', '2031-03', { placeholder: 'ММ/ГГ' }, '03/31'],
  ['cc-exp', '2031-03', { placeholder: 'Expiry date', maxLength: 4 }, '0331'],
  ['cc-exp', '2031-03', { placeholder: 'MM / YY', maxLength: 5 }, '03/31'],
  ['cc-exp', '2031-03', { type: 'month' }, '2031-03'],
  ['cc-exp-year', '2031', { placeholder: 'YY' }, '31'],
  ['cc-exp-year', '2031', {}, '2031'],
  ['bday', '1990-12-05', { type: 'date' }, '1990-12-05'],
  ['bday', '1990-12-05', { placeholder: 'mm/dd/yyyy' }, '12/05/1990'],
  ['bday', '1990-12-05', { placeholder: 'TT.MM.JJJJ' }, '05.12.1990'],
  ['bday', '1990-12-05', { placeholder: 'TT.MM.JJ' }, '05.12.90'],
  ['bday', '1990-12-05', { placeholder: 'JJ/MM/AAAA' }, '05/12/1990'],
  ['bday', '1990-12-05', { placeholder: 'Date of birth' }, undefined],
  ['tel', '(020) 7946-0000', { maxLength: 11 }, '02079460000'],
  ['current-password', ' pass word ', { maxLength: 4 }, ' pass word '],
])('%s %s in a field with %j is %s', (role, value, hints, expected) => {
  expect(formatValue(role, value, { type: 'text', placeholder: '', maxLength: -1, ...hints })).toBe(expected);
});

it.each([
  ['cc-exp-month', '03', ['=Month', '2=02', '3=03'], '03'],
  ['cc-exp-month', '03', ['2=March', '3=April'], 'March'],
  ['cc-exp-month', '03', ['a=02 - Feb', 'b=03 - Mar'], '03 - Mar'],
  ['bday-month', '03', ['a=Februar', 'b=März'], 'März'],
  ['cc-exp-year', '2031', ['30=30', '31=31'], '31'],
  ['cc-exp-year', '2031', ['2030=2030'], undefined],
  ['country', 'Germany', ['AT=Österreich', 'DE=Deutschland'], 'Deutschland'],
  ['country', 'us', ['1=United Kingdom', '2=United States'], 'United States'],
  ['country', 'UK', ['UA=Ukraine', 'GB=United Kingdom'], 'United Kingdom'],
  ['country', '—', ['=Choose'], undefined],
  ['address-level1', 'CA', ['CO=Colorado', 'CA=California'], 'California'],
  ['address-level1', 'quebec', ['ON=Ontario', 'QC=Québec'], 'Québec'],
])('%s %s among %j is %s', (role, value, pairs, expected) => {
  const options = pairs.map((pair) => ({ value: pair.split('=')[0], text: pair.split('=')[1] }));
  expect(options[chooseOption(role, value, options, ['en', 'de'])]?.text).toBe(expected);
});
