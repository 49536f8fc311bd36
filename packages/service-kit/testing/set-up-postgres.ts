import { natsProgram } from './nats.ts';
import { startPostgres } from './postgres.ts';

export default async function setUp() {
  natsProgram();
  const postgres = await startPostgres();
  process.env.HOLDFAST_TEST_POSTGRES = postgres.url;
  return postgres.stop;
}
