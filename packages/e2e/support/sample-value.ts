import { randomBytes, randomUUID } from 'node:crypto';

function sampleText({ format, minLength = 1, maxLength = 64 }) {
  if (format === 'uuid') return randomUUID();
  if (format === 'email') return `${randomUUID()}@example.test`;
  if (format === 'date-time') return new Date().toISOString();
  const length = Math.max(minLength, Math.min(maxLength, 32));
  return randomBytes(Math.floor((length * 3) / 4) || 1)
    .toString('base64url')
    .slice(0, length);
}

/**
 * A value that fits a JSON schema: its first example, or else the least that it allows.
 * `uuid` is used for every id, so that a body can be made to name someone else's things.
 */
export function sampleValue(schema, uuid) {
  if (schema.examples) return schema.examples[0];
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return sampleValue(choices.at(-1), uuid);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([name, field]) => [name, sampleValue(field, uuid)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 1 }, () => sampleValue(schema.items, uuid));
    case 'string':
      return schema.format === 'uuid' && uuid ? uuid : sampleText(schema);
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 0, 0);
    case 'boolean':
      return true;
    default:
      return null;
  }
}
