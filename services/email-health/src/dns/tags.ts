/** Reads `name=value; name=value`, the form of DMARC, MTA-STS and TLS-RPT records. The first of a name wins. */
export function readTags(record: string): Map<string, string> {
  const tags = record.split(';').map((tag): [string, string] => {
    const [name = '', ...value] = tag.split('=');
    return [name.trim().toLowerCase(), value.join('=').trim()];
  });
  return new Map(tags.reverse());
}

/** The records that begin with this version. Any other at the same name is about something else. */
export function withVersion(version: string, records: string[]): string[] {
  return records.filter((record) => /^v\s*=/i.test(record) && readTags(record).get('v') === version);
}
