/** What Facebook's and Instagram's files have in common. */
import type { ConnectedApp, ContactChange, SignIn } from '../evidence.ts';
import { fromSeconds, fromText } from '../times.ts';
import { deviceKind } from './device-kind.ts';
import { asList, isObject, textAt, valueAt } from './values.ts';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Meta escapes each byte of UTF-8 as a character of its own. */
function fixMojibake(text: string): string {
  if (!/[\u0080-\u00ff]/.test(text) || /[\u0100-\uffff]/.test(text)) return text;
  try {
    return UTF8.decode(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  } catch {
    return text;
  }
}

interface Field {
  /** In lower case, with spaces for underscores. */
  label: string;
  text: string | undefined;
  time: number | null;
}

/** One record, in whichever of Meta's three forms: plain keys, `string_map_data` or `label_values`. */
export type Fields = Field[];

function field(label: string, value: unknown, seconds: unknown): Field {
  const text = typeof value === 'string' || typeof value === 'boolean' ? fixMojibake(String(value)).trim() : '';
  return {
    label: fixMojibake(label).toLowerCase().replaceAll('_', ' ').trim(),
    text: text || undefined,
    time: fromSeconds(seconds),
  };
}

function labelledFields(entries: unknown): Fields {
  return (asList(entries) ?? []).flatMap((entry) => [
    // `ent_field_name` stays English where the label is translated.
    ...[textAt(entry, 'label'), textAt(entry, 'ent_field_name')].flatMap((label) =>
      label ? field(label, valueAt(entry, 'value'), valueAt(entry, 'timestamp_value')) : [],
    ),
    ...labelledFields(valueAt(entry, 'dict')),
    ...labelledFields(valueAt(entry, 'vec')),
  ]);
}

function fieldsOf(record: unknown): Fields {
  if (!isObject(record)) return [];
  return Object.entries(record).flatMap(([key, value]) => {
    if (key === 'label_values') return labelledFields(value);
    if (key === 'media_map_data') return [];
    if (!isObject(value)) return field(key, value, key.endsWith('timestamp') ? value : null);
    if (key !== 'string_map_data') return fieldsOf(value);
    return Object.entries(value).map(([label, entry]) =>
      field(label, valueAt(entry, 'value'), valueAt(entry, 'timestamp')),
    );
  });
}

/** The records under one of `keys`, or those of the newer form, which stand alone or in a bare array. */
export function metaRecords(...keys: string[]) {
  return (text: string): Fields[] | null => {
    const json: unknown = JSON.parse(text);
    const keyed = keys.flatMap((key) => [valueAt(json, `${key}_v2`), valueAt(json, key)]).find(Boolean);
    if (keyed) return (asList(keyed) ?? [keyed]).map(fieldsOf);
    const records = asList(json) ?? [json];
    return records.every((record) => asList(valueAt(record, 'label_values'))) ? records.map(fieldsOf) : null;
  };
}

export function textOf(fields: Fields, label: RegExp): string | undefined {
  return fields.find((each) => each.text && label.test(each.label))?.text;
}

export function timeOf(fields: Fields, label = /./): number | null {
  return fields.find((each) => each.time && label.test(each.label))?.time ?? null;
}

/** A record that gives one label two values is a whole list, of which only the first entry would be seen. */
function isSingle(fields: Fields): boolean {
  const filled = fields.filter(({ label, text, time }) => (text ?? time) && label !== 'timestamp');
  const values = new Set(filled.map(({ label, text, time }) => `${label}|${text}|${time}`));
  return values.size === new Set(filled.map(({ label }) => label)).size;
}

const IP_ADDRESS = /^(\d{1,3}(\.\d{1,3}){3}|[\da-f]{0,4}(:[\da-f]{0,4}){3,7})$/i;

/** Goes by the look of the values where it can, since labels may be translated. */
export function metaSignIn(fields: Fields): SignIn[] | null {
  const at = fromText(textOf(fields, /^title$/)) ?? timeOf(fields, /^creat/) ?? timeOf(fields);
  if (at === null || !isSingle(fields)) return null;
  const descriptions = [
    textOf(fields, /^user.?agent$/),
    ...fields.filter(({ label }) => !label.includes('cookie')).map(({ text }) => text),
  ];
  const signIn = {
    at,
    device: descriptions.reduce<string | null>((kind, text) => kind ?? deviceKind(text), null),
    country: textOf(fields, /^country$/),
    place: textOf(fields, /^(city|location)$/),
    address: fields.find(({ text }) => text && IP_ADDRESS.test(text))?.text,
  };
  const lastUsedAt = timeOf(fields, /^updated/);
  return lastUsedAt ? [signIn, { ...signIn, at: lastUsedAt, isLastUse: true }] : [signIn];
}

export function metaApp(fields: Fields): ConnectedApp[] | null {
  const state =
    textOf(fields, /^(category|status)$/)?.toLowerCase() ?? (timeOf(fields, /^removed/) ? 'removed' : 'active');
  if (!isSingle(fields)) return null;
  if (state === 'removed') return [];
  const name = textOf(fields, /^(app )?name$/) ?? textOf(fields, /^title$/);
  const isInactive = state === 'inactive' || state === 'expired';
  if (!name || (state !== 'active' && !isInactive)) return null;
  const [addedAt, lastUsedAt] = [timeOf(fields, /^added/), timeOf(fields, /^last (active|used)/)];
  return [{ name, addedAt, lastUsedAt, isInactive, canPost: false, canReadMessages: false }];
}

const SUBJECTS = [
  [/\bpassword\b/i, null],
  [/\be-?mail/i, 'email'],
  [/\b(phone|mobile number)\b/i, 'phone'],
  [/\b(username|vanity)\b/i, 'username'],
  [
    /\b(name|bio|biography|photo|picture|gender|website|link|birthday|pronouns|privacy|log ?(in|out)|session|checkpoint|two-factor|(de|re)activat\w+)\b/i,
    null,
  ],
] as const;

/** A change described in free text. No items if it is plainly about something other than contact details. */
export function metaChange(
  fields: Fields,
  description: string | undefined,
  from?: string,
  to?: string,
): ContactChange[] | null {
  const at = timeOf(fields);
  if (at === null || !isSingle(fields)) return null;
  const subject = SUBJECTS.find(([pattern]) => pattern.test(description ?? ''));
  const what = subject ? subject[1] : 'unknown';
  return what ? [{ at, what, from, to }] : [];
}
