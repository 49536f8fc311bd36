import * as z from 'zod';
import { idSchema, okSchema } from '../shared/fields.ts';
import { defineRoute } from '../shared/route.ts';
import { notScannedReasonSchema as reasonSchema, SCAN_LIMITS } from './batch.ts';
import { detectionSchema, scanResultsSchema } from './results.ts';
import { clearedSightingsSchema, recheckSchema, restoredFileSchema, sightingSchema } from './sightings.ts';

const time = z.iso.datetime();

export const SCAN_TYPES = ['quick', 'full', 'custom'] as const;
export type ScanType = (typeof SCAN_TYPES)[number];

const engineSchema = z.object({
  /** `basic` is YARA-X with Holdfast's own few rules, on the device. `clamav` is on the server. */
  kind: z.enum(['clamav', 'basic']),
  version: z.string().nullable(),
  /** The day of ClamAV's official signatures, or null if it has none. */
  signatureDate: z.iso.date().nullable(),
  /** How many files of rules the operator has added to the basic checks. */
  addedRuleFiles: z.int(),
});
export type ScanEngine = z.output<typeof engineSchema>;

const engineStateSchema = engineSchema.extend({
  /** Why ClamAV cannot scan just now. */
  problem: z.string().nullable(),
});
export type ScanEngineState = z.output<typeof engineStateSchema>;

const ruleFileSchema = z.object({ name: z.string(), source: z.string() });
export type RuleFile = z.output<typeof ruleFileSchema>;

const scanSchema = z.object({
  id: idSchema,
  scanType: z.enum(SCAN_TYPES),
  /** `completed` needs every file to be accounted for. `interrupted` means that the device fell silent. */
  status: z.enum(['running', 'completed', 'cancelled', 'failed', 'interrupted']),
  source: z.enum(['browser', 'command']),
  target: z.string(),
  engine: engineSchema,
  startTime: time,
  endTime: time.nullable(),
  filesTotal: z.int(),
  /** Those that a quick scan passed over, which are no part of the total. */
  filesLeftOut: z.int(),
  filesScanned: z.int(),
  filesNotScanned: z.int(),
  threatsFound: z.int(),
});
export type VirusScan = z.output<typeof scanSchema>;

const threatSchema = detectionSchema.extend({
  id: idSchema,
  filePath: z.string(),
  /** The SHA-256 of the whole file, in hex. */
  fileHash: z.string(),
  /** `gone` means that a later scan covered its place, and did not find it. */
  status: z.enum(['active', 'quarantined', 'dealt_with', 'gone']),
  engine: engineSchema,
  detectedAt: time,
  resolvedAt: time.nullable(),
});
export type Threat = z.output<typeof threatSchema>;

const verdictSchema = z.discriminatedUnion('verdict', [
  z.object({ verdict: z.literal('clean') }),
  z.object({ verdict: z.literal('not-scanned'), reason: reasonSchema }),
  /** It has no `id` if the scan has found more than are listed. */
  detectionSchema.extend({ verdict: z.literal('threat'), id: idSchema.nullable(), fileHash: z.string() }),
]);
export type FileVerdict = z.output<typeof verdictSchema>;

const reportSchema = z.object({
  threats: z.array(threatSchema),
  notScanned: z.array(z.object({ filePath: z.string(), reason: reasonSchema })),
});
export type ScanReport = z.output<typeof reportSchema>;

const count = z.int().min(0).max(SCAN_LIMITS.files, 'One scan takes at most 10,000,000 files');
const newScanSchema = z.object({
  scanType: scanSchema.shape.scanType,
  source: scanSchema.shape.source.default('browser'),
  /** `basic` takes results, and `clamav` takes files. */
  engine: engineSchema.shape.kind.default('clamav').meta({ examples: ['basic'] }),
  target: z.string().max(SCAN_LIMITS.pathLength).default(''),
  /** Made up once by the command, so that its sign-ins and credentials on one computer count as one. */
  computerId: idSchema.optional(),
  filesTotal: count.default(0),
  filesLeftOut: z.int32().min(0).default(0),
});
export type NewScan = z.output<typeof newScanSchema>;

const shared = { owner: 'antivirus', feature: 'antivirus' } as const;
const scanning = { ...shared, method: 'POST', credential: true } as const;
const params = z.object({ id: idSchema });

export const antivirusRoutes = {
  getScanEngine: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/antivirus/engine',
    summary: 'ClamAV and whether it is working, or `basic` if the server has none.',
    response: engineStateSchema,
  }),
  getScanRules: defineRoute({
    ...scanning,
    method: 'GET',
    path: '/api/antivirus/rules',
    summary: 'The YARA rules that the operator has added, for a device to run with the basic checks.',
    response: z.array(ruleFileSchema),
  }),
  listVirusScans: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/antivirus/scans',
    summary: 'The last 100 scans, the newest first.',
    response: z.array(scanSchema),
  }),
  getScanReport: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/antivirus/scans/:id/report',
    summary: 'The threats that a scan found, and the files that it could not scan.',
    params,
    response: reportSchema,
  }),
  startVirusScan: defineRoute({
    ...scanning,
    path: '/api/antivirus/scans',
    grows: true,
    summary: 'Start a scan of `filesTotal` files. A scan of none fails at once.',
    body: newScanSchema,
    response: scanSchema,
  }),
  reportScanResults: defineRoute({
    ...scanning,
    path: '/api/antivirus/scans/:id/results',
    grows: true,
    summary: 'Record what the basic checks found on the device. The answer has a verdict for each result, in order.',
    params,
    body: scanResultsSchema,
    response: z.array(verdictSchema),
  }),
  scanFiles: defineRoute({
    ...scanning,
    path: '/api/antivirus/scans/:id/files',
    grows: true,
    summary: 'Scan a batch of files with ClamAV, without keeping them. The answer has a verdict for each, in order.',
    params,
    takesBytes: true,
    bodyLimit: SCAN_LIMITS.fileBytes + SCAN_LIMITS.manifestBytes,
    response: z.array(verdictSchema),
  }),
  continueVirusScan: defineRoute({
    ...scanning,
    path: '/api/antivirus/scans/:id/continue',
    summary: 'Say that the device is still at work on a scan.',
    params,
    response: scanSchema,
  }),
  endVirusScan: defineRoute({
    ...scanning,
    path: '/api/antivirus/scans/:id/end',
    summary: 'End a scan. One that has ended already stays as it is.',
    params,
    body: z.object({ status: z.enum(['cancelled', 'failed', 'completed']) }),
    response: scanSchema,
  }),
  listThreats: defineRoute({
    ...shared,
    method: 'GET',
    path: '/api/antivirus/threats',
    summary: 'Up to 1,000 threats: the active ones first, then the most severe, then the newest.',
    response: z.array(threatSchema),
  }),
  resolveThreat: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/antivirus/threats/:id/resolve',
    summary: 'Mark a threat as dealt with. It returns if a later scan finds the file again.',
    params,
    response: okSchema,
  }),
  reopenThreat: defineRoute({
    ...shared,
    method: 'POST',
    path: '/api/antivirus/threats/:id/reopen',
    summary: 'Make a threat that is dealt with or gone active again.',
    params,
    response: okSchema,
  }),
  listSightings: defineRoute({
    ...scanning,
    method: 'GET',
    path: '/api/antivirus/sightings',
    summary: 'Where this device has seen active threats that the scan can clear, if it covered those places.',
    query: recheckSchema,
    response: z.array(sightingSchema),
  }),
  clearSightings: defineRoute({
    ...scanning,
    path: '/api/antivirus/sightings/clear',
    summary: 'Say which of those the scan did not find. The answer counts the threats that are now gone.',
    body: clearedSightingsSchema,
    response: z.object({ cleared: z.int() }),
  }),
  reportQuarantine: defineRoute({
    ...scanning,
    path: '/api/antivirus/threats/:id/quarantine',
    summary: 'Say that the device has put a file in quarantine, or taken it out.',
    params,
    body: z.object({ isQuarantined: z.boolean(), restoredAs: restoredFileSchema.optional() }),
    response: okSchema,
  }),
  forgetAntivirus: defineRoute({
    owner: 'antivirus',
    method: 'DELETE',
    path: '/api/antivirus/data',
    summary: "Delete all of the user's scans and threats. It needs no plan.",
    response: okSchema,
  }),
};
