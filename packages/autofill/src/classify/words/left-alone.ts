import { anyOf } from './match.ts';

/** Fields that are never filled, whatever else they say. */
export const NEVER_FILLED = anyOf(`
  captcha honey_pot <(hp|bot|spam|trap)> leave_(this|it)?_(field)?_(blank|empty) do_not_(fill|change) if_you_are_(a)?_human
  <(fake|dummy|decoy) nicht_ausfüllen leer_lassen ne_pas_remplir капч картинк 图形验证 图片验证 画像認証
  (characters|letters|text|code)_(you_see|shown|(in|from|on)_the_(image|picture))
`);

export const SEARCH = anyOf(`
  <search search> <(q|query|filter|keywords?|find)> <such(e|en|begriff) recherch busca búsqueda pesquis <cerca> ricerca
  zoek <sök szukaj hledat <ara> arama поиск пошук بحث 搜索 搜尋 検索 검색 tìm_kiếm ค้นหา <cari>
`);

/** Fields that would otherwise pass for a code, a name, a number or an address. */
export const UNRELATED = anyOf(`
  coupon promo discount voucher gift_(card|code|cert) referr invit(e|ation)_code gutschein rabatt cupón cupom купон промо
  优惠 邀请码 クーポン 쿠폰 <(question|answer|hint|subject|message|comments?|notes?|description|instructions?)> pregunta
  respuesta <(amount|quantity|qty|price|title|salutation|gender|suffix|prefix|language|currency|url|website|domain)>
  <(ssn|vat|iban|fax|ext|extension)> social_security <tax routing passport licen[cs]e (dial|dialing|calling|area)_code
  (order|invoice|tracking|reference|booking)_(num|no>|id>) (file|project|product|event|team|site|host|task|job|pet|bank)_name
  (place|city|country)_of_birth birth_place <ip_addr api_key (recovery|backup)_code
`);
