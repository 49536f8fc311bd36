import { notScanned } from '@holdfast/file-checks/report';
import * as z from 'zod';
import type { Outcome } from '../engines/engine.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** From `ClamAV 1.4.3/27700/Tue Jul 15 08:30:00 2025`. Without official signatures there is only the first part. */
export function readVersion(reply: string): { version: string; signatureDate: string | null } {
  const [, version, month = '', day = '', year] =
    /^ClamAV ([\w.+~-]+)(?:\/\d+\/\w+ (\w+) +(\d+) [\d:]+ (\d{4}))?/.exec(reply) ?? [];
  if (!version) throw new Error('The reply to VERSION is not that of clamd');
  const date = `${year}-${String(MONTHS.indexOf(month) + 1).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return { version, signatureDate: z.iso.date().safeParse(date).data ?? null };
}

/** Only a plain `OK` is clean. clamd also says `FOUND` of what it could not look into. */
export function readOutcome(reply: string): Outcome {
  if (reply === 'stream: OK') return { verdict: 'clean' };
  const [, name] = /^stream: (.+?)(?:\.UNOFFICIAL)?(?:\([\da-f]+:\d+\))? FOUND$/.exec(reply) ?? [];
  if (!name) return notScanned(reply.includes('size limit exceeded') ? 'over-limits' : 'failed');
  if (name.startsWith('Heuristics.Encrypted.')) return notScanned('encrypted');
  if (name.startsWith('Heuristics.Broken.')) return notScanned('damaged');
  if (name.startsWith('Heuristics.Limits.')) return notScanned(name.endsWith('MaxScanTime') ? 'slow' : 'over-limits');
  const kind = /eicar/i.test(name)
    ? ({ threatType: 'Test file', severity: 'low' } as const)
    : /^(PUA|Heuristics)\./.test(name)
      ? ({ threatType: 'Suspicious file', severity: 'medium' } as const)
      : ({ threatType: 'Known malware', severity: 'critical' } as const);
  return { verdict: 'threat', threatName: name, inside: null, ...kind };
}
