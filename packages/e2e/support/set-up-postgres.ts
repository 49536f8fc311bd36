import { SCHEMA_PLANS } from '@holdfast/cli/schemas';
import { natsProgram, preparePostgresTemplate, startPostgres } from '@holdfast/service-kit/testing';

export default async function setUp() {
  natsProgram();
  const postgres = await startPostgres();
  await preparePostgresTemplate(postgres.url, SCHEMA_PLANS);
  process.env.HOLDFAST_TEST_POSTGRES = postgres.url;
  return postgres.stop;
}
