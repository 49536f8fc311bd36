import { expect, it } from 'vitest';
import { likelyDomain } from './typo.ts';

it.each(
  Object.entries({
    'gmail.com':
      'gmial.com gmai.com gnail.com gmaill.com gmail.con gmail.cmo gmail.co gmail.de gmal.con gmail.com.com gmаil.com',
    'hotmail.com': 'hotmial.com homail.com hotmail.cm',
    'hotmail.co.uk': 'hotmial.co.uk hotmail.co.k',
    'yahoo.com': 'yaho.com yahooo.com yhaoo.com',
    'yahoo.fr': 'yahou.fr',
    'icloud.com': 'iclould.com icoud.com',
    'aol.com': 'aol.con',
    'gmx.net': 'gmx.nte',
  }).flatMap(([meant, typed]) => typed.split(' ').map((each) => [each, meant])),
)('takes %s for %s', (typed, meant) => {
  expect(likelyDomain(typed)).toBe(meant);
});

it.each(
  `gmail.com mail.com ymail.com email.com email.cz mail.ru mail.de gmx.net gmx.at gmx.ch gmx.co.uk yahoo.co.uk yahoo.com.co
  yahoo.ie yahoo.dk hotmail.be hotmail.se outlook.jp outlook.com.br live.nl live.ca love.com aim.com aon.at me.com msn.cn
  foxmail.com hushmail.com protonmail.ch proton.me photon.me cloud.com yandex.kz fastmail.net verizon.com web.de
  mail.example.com outlook.example.com gmail.example.com example.test`.split(/\s+/),
)('leaves %s alone', (domain) => {
  expect(likelyDomain(domain)).toBeUndefined();
});
