import path from 'node:path';
import { configDir } from '../account/config.ts';

export const quarantineFolder = () => path.join(configDir(), 'quarantine');
