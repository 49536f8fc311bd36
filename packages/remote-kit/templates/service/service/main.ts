import { runTeamService } from '@holdfast/service-kit';
import { service } from './index.ts';

await runTeamService(service);
