import { favorite, ignore, type Layout, name, tags, urls } from '../table/columns.ts';
import { type Draft, slots } from './draft.ts';
import { isObject, type Json, objectsOf, parseJson, textOf } from './json.ts';

const OTHERS = slots({
  Card_Name: 'holder',
  Card_Type: 'brand',
  Card_Number: 'number',
  Card_Expiry: 'expiry',
  Card_CVV: 'code',
  Card_PIN: 'pin',
  Secure_Note: 'notes',
});

/** A field of the type `Text` has its label in `Text_Title`, and its value in `Text`. */
function putCustomField(draft: Draft, field: Json) {
  const type = textOf(field.Type);
  const label = textOf(field[`${type}_Title`]) || type;
  if (type === 'TOTP' && field.TOTP_Key) draft.put('totp', field.TOTP_Key, label);
  else if (!Object.hasOwn(field, type)) draft.field(label, field, true);
  else draft.field(label, field[type], /password/i.test(type + textOf(field[`${type}_Type`])) || undefined);
}

export const SYNOLOGY: Layout = {
  format: 'Synology C2 Password CSV',
  needs: ['displayname', 'loginusername', 'loginpassword'],
  columns: {
    displayname: name,
    loginurls: urls,
    loginusername: 'username',
    loginpassword: 'password',
    logintotp: 'totp',
    notes: 'notes',
    tag: tags,
    favorite,
    loginurlmatchrules: ignore,
    tagcolor: ignore,
    others(draft, text, heading) {
      const others = parseJson(text);
      if (!isObject(others)) {
        draft.field(heading, text, true);
        return;
      }
      draft.putAll(others, OTHERS, ['Type', 'Custom']);
      for (const field of objectsOf(others.Custom)) putCustomField(draft, field);
    },
  },
};
