import './configure-zod.ts';
import { calls } from './calls.ts';
import { serveCalls } from './router.ts';

serveCalls(calls);
