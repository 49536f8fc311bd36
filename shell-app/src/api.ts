import { createApi } from '@holdfast/contracts';

export const api = createApi();
