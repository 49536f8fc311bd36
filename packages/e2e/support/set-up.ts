import { SCHEMA_PLANS } from '@holdfast/cli/schemas';
import { prepareTemplates } from '@holdfast/service-kit/testing';

export default () => prepareTemplates(SCHEMA_PLANS);
