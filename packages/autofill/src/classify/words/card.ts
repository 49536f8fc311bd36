import { anyOf } from './match.ts';

export const CARD = anyOf(`
  card <cc credit debit payment karte <carte> tarjeta cartão <carta> kaart <kort <kart карт بطاقة 卡 カード 카드 บัตร
`);

export const CARD_NUMBER = anyOf(`
  (card|<cc)_(num|no>|nr>|nbr) <pan> <(credit|debit)_card_$ karten_n(ummer|r) (kaart|kort)nummer numer_karty číslo_karty
  (numéro|n|no)_(d[aeio]|della)?_(la)?_(cart|tarjeta) kart_numara номер_карт رقم_البطاقة 卡号 卡號 カード番号 카드_번호
  số_thẻ หมายเลขบัตร nomor_kartu
`);

export const CARD_NAME = anyOf(`
  name_(as_(it_appears|shown)?_)?on_(the|your)?_(credit)?_card card_(holder|owner) holder_name (card|<cc)_(full)?_name
  inhaber name_auf_der titulaire titular titolare intestatario nom_sur_la nombre_en_la nome_(impresso|no_cart|sulla)
  kaarthouder kart_(sahibi|üzerindeki) держател владел имя_на_карте حامل_البطاقة 持卡人 名義 소유자 chủ_thẻ ผู้ถือบัตร
  pemegang_kartu
`);

export const CARD_CODE = anyOf(`
  cv[vcn] <(csc|ccv|cvd|cid)> card_(security|verification|code|identification) prüf(nummer|ziffer) cryptogramme
`);

export const EXPIRY = anyOf(`
  expir <exp> <(cc)?exp(date|mo|y) (valid|good)_(thru|through|until|to>) <mm_(yy|aa|jj) ablauf gültig validité validade
  vencimiento caducidad scadenza verval geldig ważności son_kullanma срок انتهاء 有效期 到期 有効期限 유효_기간 hết_hạn
  หมดอายุ berlaku
`);

export const DAY = anyOf(`day> <(dd|tt|jj|tag|jour|día|giorno|dag|dzień|gün|день|يوم|日|일|ngày|วัน)>`);

export const MONTH = anyOf(`month <(mm|mo|mon|monat|mois|mes|mese|maand|miesiąc|ay|месяц|شهر|月|월|tháng|เดือน|bulan)>`);

export const YEAR = anyOf(`year <(yy|yyyy|yr|aa|aaaa|jjjj|jahr|année|año|anno|jaar|rok|yil|год|سنة|年|년|ปี|tahun)>`);
