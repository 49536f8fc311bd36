import { serviceWorkerConfigs, shellConfig } from '@holdfast/web-build';

export default [shellConfig(), ...serviceWorkerConfigs()];
