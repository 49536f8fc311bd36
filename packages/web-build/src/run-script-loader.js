import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/**
 * Runs a script at build time, and takes what it prints as the module's source. It gets a process of its own, since
 * libraries read NODE_ENV as they load and must behave as they will in this build.
 * @this {import('@rspack/core').LoaderContext}
 */
export default async function runScript() {
  const env = { ...process.env, NODE_ENV: this.mode };
  const { stdout } = await promisify(execFile)(process.execPath, [this.resourcePath], { env, maxBuffer: Infinity });
  return stdout;
}
