import { shellConfig } from '@holdfast/web-build';

export default shellConfig();
