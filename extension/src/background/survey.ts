/** Finds a tab's forms. Frames report by a call of their own, since only then does the browser give their origin. */
import * as z from 'zod';
import type { CommandMessage } from '../messaging/commands.ts';
import type { Frame } from '../messaging/messages.ts';
import { fieldSchema } from './field-schema.ts';
import { fromPage } from './router.ts';

/** A frame whose page is busy must not hold up the others. */
const PATIENCE_MS = 1000;

const reportSchema = z.object({
  surveyId: z.string().max(64),
  /** The kinds of item for which the user can see a field. */
  groups: z.array(z.enum(['login', 'card', 'identity'])).max(3),
  /** The one that has the focus. */
  field: fieldSchema.optional(),
});

export interface FrameReport extends Omit<z.output<typeof reportSchema>, 'surveyId'> {
  frame: Frame;
}

const surveys = new Map<string, Map<string, FrameReport>>();

/** The frame with the focus comes first, and then the top one. */
export async function surveyTab(tabId: number): Promise<FrameReport[]> {
  const [surveyId, reports] = [crypto.randomUUID(), new Map<string, FrameReport>()];
  surveys.set(surveyId, reports);
  const message: CommandMessage = { command: 'form.report', input: { surveyId } };
  const frames = (await chrome.webNavigation.getAllFrames({ tabId }).catch(() => null)) ?? [];
  const asked = frames
    .filter(({ url }) => !/^[\w-]+-extension:/.test(url))
    .map(({ frameId }) => chrome.tabs.sendMessage(tabId, message, { frameId }));
  await Promise.race([Promise.allSettled(asked), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  surveys.delete(surveyId);
  return [...reports.values()]
    .filter(({ frame }) => frame.tabId === tabId)
    .sort((a, b) => Number(!a.field) - Number(!b.field) || a.frame.frameId - b.frame.frameId);
}

const share = z.number().min(0).max(1);
const framePartSchema = z.object({
  index: z.int().min(0),
  part: z.object({ x: share, y: share, width: share, height: share }),
});

export const surveyCalls = {
  /** Passes a frame's question on to its parent. */
  'frames.isShown': fromPage(framePartSchema, async (input, { tabId, frameId }) => {
    const own = await chrome.webNavigation.getFrame({ tabId, frameId });
    if (!own || own.parentFrameId < 0) return undefined;
    const message: CommandMessage = { command: 'frame.shows', input };
    const answer: unknown = await chrome.tabs.sendMessage(tabId, message, { frameId: own.parentFrameId });
    return typeof answer === 'boolean' ? answer : undefined;
  }),
  'frames.report': fromPage(reportSchema, ({ surveyId, ...report }, frame) => {
    surveys.get(surveyId)?.set(frame.documentId, { ...report, frame });
  }),
};
