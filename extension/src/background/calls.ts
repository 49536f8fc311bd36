import { clipboardCalls } from './clipboard/clearing.ts';
import { itemCalls } from './items/calls.ts';
import { adviceCalls } from './advice/index.ts';
import { passkeyCalls } from './passkeys/calls.ts';
import { noticeCalls } from './notices/calls.ts';
import { fillCalls } from './filling/calls.ts';
import { menuCalls } from './menu/calls.ts';
import { planCalls } from './plans.ts';
import { preferenceCalls } from './preferences.ts';
import { promptCalls } from './prompts.ts';
import { savingCalls } from './saving/calls.ts';
import { sessionCalls } from './session/calls.ts';
import { surveyCalls } from './survey.ts';
import { wrongSiteCalls } from './wrong-site/index.ts';

/** All that the background can be asked. Each entry says who may ask. */
export const calls = {
  ...sessionCalls,
  ...itemCalls,
  ...clipboardCalls,
  ...promptCalls,
  ...passkeyCalls,
  ...noticeCalls,
  ...savingCalls,
  ...surveyCalls,
  ...planCalls,
  ...preferenceCalls,
  ...menuCalls,
  ...fillCalls,
  ...wrongSiteCalls,
  ...adviceCalls,
};

export type Calls = typeof calls;
