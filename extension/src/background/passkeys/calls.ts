import { answerCalls } from './answers.ts';
import { pageCalls } from './page-requests.ts';

export const passkeyCalls = { ...pageCalls, ...answerCalls };
