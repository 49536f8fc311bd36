import { anyOf } from './match.ts';

/** Tests for robots, which are never filled, whatever else they say. */
export const TRAP = anyOf(`
  capt?cha honey_pot anti_(spam|bot) <bot_(field|trap|check) leave_(this|it)?_(field)?_(blank|empty)>(?!to>|if>|for>) do_not_fill
  if_you_(are|re)_(a)?_human <(fake|dummy|decoy) nicht_ausfüllen ne_pas_remplir капч картинк 图形验证 图片验证 画像認証
  (characters|letters|text|code)_(you_(see|hear)|(shown)?_(in|from|on)_the_(image|picture))
`);

export const SEARCH = anyOf(`
  <search <(query|filter|keywords?)> ^<q>$ <such(e|en|begriff) <recherche <busca búsqueda <pesquis <cerca> <ricerca <zoek
  <sök szukaj hledat <arama поиск пошук بحث 搜索 搜尋 検索 검색 tìm_kiếm ค้นหา <cari>
`);

export const COUPON = anyOf(`
  coupon <promo(tion|tional)?_(code|$) discount voucher gift_(card|code|cert) referr invit(e|ation)_code gutschein rabatt cupón cupom
  купон промокод 优惠 邀请码 クーポン 쿠폰
`);

/** Fields that share a word with one that we fill, as "password hint" and "phone extension" do. */
export const LOOK_ALIKE = anyOf(`
  <(question|answer|hint|salutation|suffix|prefix|fax|ext|extension|ssn|tin)> pregunta respuesta social_security
  (dial|dialing|calling|area)_code (phone|mobile|tel)_(number)?_(country|type) (card|address)_(nick|type|label) passport licen[cs]e
  (order|invoice|tracking|reference|booking|reservation)_(num|no>|id>) (place|city|country)_of_birth birth_place <ip_addr
  api_key (recovery|backup|activation)_code maiden mail_(subject|title) (addr|address|line)_[34]>
`);

/** Words that keep a vague "name", "code" or "address" from being taken for the user's. */
export const UNRELATED = anyOf(`
  <(subject|message|comments?|notes?|description|instructions?|amount|quantity|qty|price|title|gender|language|currency|url)>
  <(website|web|domain|vat|iban|tax|routing|file|project|product|event|team|site|host|task|job|pet|bank|school|display)>
`);
