/** What a remote can add to the shell's own screens and its worker. All of it is optional, and came with platform 1.7. */
import * as z from 'zod';

/** The name of a module that the remote exposes. Its default export is a React component. */
export const moduleSchema = z.string().regex(/^[A-Za-z]\w*$/);
/** The plan feature that something needs. Without it, a page says so, and anything else is hidden. */
export const featureSchema = z.string().optional();
export const pathSchema = z.string().regex(/^\/[^/\\]/);

const MAX_ENTRIES = 100;
const listOf = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).max(MAX_ENTRIES).optional();

const text = z.string().min(1).max(200);
const key = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);
const apiPath = z.string().regex(/^\/api(\/[a-z0-9-]+){2,8}$/);
const feature = featureSchema;
const part = { module: moduleSchema, title: text, order: z.number() };
/** A `tab` that the shell lacks is added, under `tabLabel` or else the entry's title. */
const inTab = { ...part, tab: key, tabLabel: text.optional() };

export const scanDataSchema = z.object({ path: apiPath, label: text });
export type ScanData = z.output<typeof scanDataSchema>;

/** Slots that the remote fills with a module. */
export const moduleSlotsSchema = z.object({
  settings: listOf({ ...inTab, feature }),
  /** Topics of the documentation. Like `faq`, they are shown to anyone, and given no platform. */
  help: listOf(inTab),
  /** The title is the question, and the module its answer. */
  faq: listOf(part),
  /** Above every page that has the menu. */
  notices: listOf({ ...part, feature }),
});

/** Slots that the remote fills with data alone, so they work while its code does not load. */
export const dataSlotsSchema = z.object({
  dashboardActions: listOf({ path: pathSchema, label: text, icon: z.string(), order: z.number(), feature }),
  /** Pages that show the results of the top bar's search. */
  searchPages: listOf({
    path: pathSchema,
    feature,
    /** The query parameter that opens an item, which on a narrow screen covers the results. */
    itemParam: key.optional(),
    /** With this query parameter, the page shows no results. */
    exceptParam: key.optional(),
  }),
  /** The addresses that the shell links to, by `Destination`. Any name is taken, since a later shell may know it. */
  destinations: z.record(moduleSchema, pathSchema.max(200)).optional(),
  /** What "Delete scan data" removes, each by a DELETE of its path. */
  scanData: listOf(scanDataSchema.shape),
  /** Services whose accounts are linked to vault logins. The worker keeps each told of its verdicts. */
  loginServices: listOf({ name: key, path: apiPath, feature }),
});

type DataSlots = z.output<typeof dataSlotsSchema>;
export type SearchPage = NonNullable<DataSlots['searchPages']>[number];
export type LoginService = NonNullable<DataSlots['loginServices']>[number];

/** Where an address has `:id`, the shell puts the id of the item, draft or export. */
export type Destination =
  | 'vault'
  | 'item'
  | 'itemEditor'
  | 'itemEditorInList'
  | 'draftEditor'
  | 'alerts'
  | 'emergencyAccess'
  | 'cloudExports'
  | 'restoreCloudExport';
