import { expect, it } from 'vitest';
import { scanLimitation } from './wording.ts';

const engine = { kind: 'clamav', signatureDate: '2020-01-10' };
const whole = { status: 'completed', filesNotScanned: 0, filesLeftOut: 0, startTime: '2020-01-11T00:00:00Z', engine };

it.each([
  [{}, null],
  [{ status: 'cancelled' }, 'Partial scan'],
  [{ filesNotScanned: 1 }, 'Partial scan'],
  [{ filesLeftOut: 1 }, 'Partial scan'],
  [{ engine: { kind: 'basic' } }, 'Basic checks only'],
  [{ engine: { ...engine, signatureDate: '2019-12-01' } }, 'Old signatures'],
  [{ engine: { ...engine, signatureDate: null } }, 'No official signatures'],
])('says what a scan with %j lacks', (difference, shortfall) => {
  expect(scanLimitation({ ...whole, ...difference })).toBe(shortfall);
});
