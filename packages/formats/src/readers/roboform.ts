import Papa from 'papaparse';
import { folder, type Layout, name } from '../table/columns.ts';
import type { Draft } from './draft.ts';

const unescape = (cell: string) => cell.replace(/^'(?=['@=+-])/, '');

/** A form field is `name,id,caption,kind,value` as a CSV row of its own, or `name:kind:value` in older files. */
function parseFormField(cell: string): [label: string, kind: string, value: string] {
  const old = /^([^,]*?):(txt|pwd|chk|rad|sel|are|rck):(.*)$/s.exec(cell);
  if (old) return [old[1] ?? '', old[2] ?? '', old[3] ?? ''];
  const { data, errors } = Papa.parse<string[]>(cell, { delimiter: ',', preview: 2 });
  const [label = '', , , kind = '', ...value] = data[0] ?? [];
  return errors.length === 0 && data.length === 1 && value.length > 0
    ? [label, kind, value.join(',')]
    : ['Form Field', 'pwd', cell];
}

function formField(draft: Draft, cell: string) {
  const [label, kind, escaped] = parseFormField(cell);
  const value = unescape(escaped);
  if (/^TOTP KEY\$?$/i.test(label)) draft.put('totp', value);
  else if (value !== draft.parts.username && value !== draft.parts.password)
    draft.field(label.replace(/\$$/, ''), value, kind === 'pwd' || undefined);
}

export const ROBOFORM: Layout = {
  format: 'RoboForm CSV',
  needs: ['name', 'url', 'login', 'pwd'],
  columns: {
    name,
    url: 'url',
    matchurl: 'url',
    login: 'username',
    pwd: 'password',
    note: 'notes',
    folder,
    rffields: formField,
    rffieldsv2: formField,
  },
  overflow: formField,
  unescape,
};
