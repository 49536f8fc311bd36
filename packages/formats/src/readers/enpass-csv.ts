/**
 * A row is a title, pairs of a label and a value, then perhaps a note. A secret's label may start with `*`.
 * Labels are in the language that Enpass had when the item was made, so one file may mix several.
 */
import { columnKey, looksLikeAddress, looksLikeEmail } from '../table/columns.ts';
import { WORDS, wordSet } from '../table/words.ts';
import type { Draft, Slot, Slots } from './draft.ts';

const byWord = (words: Partial<Record<Slot, Iterable<string>>>): Slots =>
  new Map(Object.entries(words).flatMap(([slot, keys]) => [...keys].map((key) => [key, slot as Slot] as const)));

const LABELS = byWord({
  username: ['username', 'login', ...WORDS.username, ...WORDS.email],
  password: ['password', 'loginpassword', ...WORDS.password],
  url: ['url', 'website', ...WORDS.url],
  totp: wordSet('TOTP, One-time code, Einmalcode, Code à usage unique, Código de un solo uso, Одноразовый код'),
  holder: wordSet(`Cardholder, Karteninhaber, Name des Karteninhabers, Titulaire de la carte, Titular de la tarjeta,
    Nom du titulaire de la carte, Nombre del titular de la tarjeta, Имя владельца карты, カード所有者の名前, 카드 소유자 이름`),
  code: wordSet('CVC, Kartenprüfnummer, CVC-код'),
});
const CARD_LABELS = byWord({
  number: wordSet(`Number, Nummer, Kartennummer, Numéro, Numéro de carte, Número, Número de tarjeta, Номер, Номер карты,
    カード番号, 카드 번호`),
  brand: wordSet('Type, Typ, Tipo, Тип, タイプ'),
  pin: wordSet('PIN, PIN der Karte, PIN de la carte, PIN de la tarjeta, ПИН, ПИН-код карты, カードPIN, 카드 PIN'),
  expiry: wordSet(`Expiry date, Ablaufdatum, Verfallsdatum, Date d’expiration, Fecha de caducidad, Дата окончания,
    有効期限, 만료 날짜`),
});

const UNKNOWN_LABELS =
  'no label is one that Holdfast knows for a password, so the other values are kept as hidden fields. Enpass’s JSON export names its fields in any language.';

const labelsOf = (cells: string[]) =>
  cells.filter((_, columnIndex) => columnIndex % 2 === 1 && columnIndex < cells.length - 1);
const slotOf = (label: string) => LABELS.get(columnKey(label));

/** In any language, it repeats "Field" and "Value" and then has a run of dots. */
export const isEnpassHeader = (cells: string[]) =>
  cells.slice(0, 3).map(columnKey).join() === 'title,field,value' ||
  (cells[1] === cells[3] && cells[2] === cells[4] && /^\.{4,}$/.test(cells[5] ?? ''));

export function isEnpassTable(rows: string[][]): boolean {
  const labelled = rows.map((cells) => labelsOf(cells).filter(slotOf)).filter((labels) => labels.length > 1);
  const hasStar = labelled.some((labels) => labels.some((label) => label.startsWith('*')));
  return hasStar || (labelled.length > 1 && labelled.length * 2 > rows.length);
}

function pairsOf(cells: string[]) {
  const pairs: { label: string; value: string }[] = [];
  const last = cells.findLastIndex(Boolean);
  for (let columnIndex = 1; columnIndex <= last; columnIndex += 2) {
    const [label = '', value] = cells.slice(columnIndex, columnIndex + 2);
    // A spreadsheet pads short rows, which makes a note look like a label with no value.
    if (value === undefined || (columnIndex === last && !slotOf(label) && !/^\*\p{L}[\p{L}\d_ ]{0,30}$/u.test(label)))
      return { pairs, note: label };
    pairs.push({ label, value });
  }
  return { pairs, note: '' };
}

const slotByShape = (value: string) => (looksLikeEmail(value) ? 'username' : looksLikeAddress(value) && 'url');

function fillRow(draft: Draft, cells: string[], isLanguageKnown: boolean) {
  const { pairs, note } = pairsOf(cells);
  const held = pairs.map(({ label }) => slotOf(label));
  const isCard = held.includes('holder') || held.includes('code');
  const isLogin = pairs.some(({ label, value }) => slotOf(label) ?? slotByShape(value));
  const isAmbiguous =
    !isCard &&
    !held.includes('password') &&
    (isLogin || !isLanguageKnown) &&
    pairs.some(({ label, value }) => value && !slotOf(label));
  draft.name = cells[0] ?? '';
  draft.put('notes', note);
  if (isCard) draft.type = 'card';
  if (isAmbiguous) draft.itemWarnings.push(UNKNOWN_LABELS);
  // An email address is the username only if there is no other.
  const isEmail = ({ label }: { label: string }) => Number(WORDS.email.has(columnKey(label)));
  for (const { label, value } of pairs.toSorted((a, b) => isEmail(a) - isEmail(b))) {
    const isSecret = label.startsWith('*');
    const slot = slotOf(label) ?? (isCard ? CARD_LABELS.get(columnKey(label)) : undefined);
    const isAddress = isAmbiguous && !isSecret && /^https?:\/\//i.test(value);
    draft.put(
      slot ?? (isAddress ? 'url' : undefined),
      value,
      label.replace(/^\*/, ''),
      isSecret || isAmbiguous || undefined,
    );
  }
}

/** What fills an item from each of these rows. */
export function enpassFiller(rows: string[][]) {
  const isLanguageKnown = rows.some((cells) => labelsOf(cells).some((label) => slotOf(label) === 'password'));
  return (draft: Draft, cells: string[]) => {
    fillRow(draft, cells, isLanguageKnown);
  };
}
