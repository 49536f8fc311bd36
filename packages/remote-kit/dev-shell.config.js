import { staticDevShellConfig } from '@holdfast/web-build';

export default staticDevShellConfig();
