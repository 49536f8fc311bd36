import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { streamDecoder } from '@holdfast/text';
import { UsageError } from './usage-error.ts';

const decode = streamDecoder();
let piped = '';

/** Leaves the input paused afterwards, so that an open pipe does not keep the command running. */
function readPipedLine(): Promise<string | undefined> {
  const { stdin } = process;
  return new Promise((resolve, reject) => {
    const stop = () => stdin.off('data', take).off('end', take).pause();
    function take(bytes?: Uint8Array) {
      try {
        if (bytes ?? stdin.readableEnded) piped += decode(bytes ?? new Uint8Array(), { isLast: !bytes });
      } catch {
        stop();
        reject(new UsageError('The standard input is not UTF-8 text.'));
        return;
      }
      if (!piped.includes('\n') && !stdin.readableEnded) return;
      stop();
      const [line = '', ...rest] = piped.split('\n');
      resolve(piped === '' ? undefined : line.replace(/\r$/, ''));
      piped = rest.join('\n');
    }
    stdin.on('data', take).on('end', take).resume();
    take();
  });
}

function readTypedLine(question: string, isSecret: boolean): Promise<string | undefined> {
  const mutedOutput = new Writable({
    write: (_, __, done) => {
      done();
    },
  });
  const reader = createInterface({
    input: process.stdin,
    output: isSecret ? mutedOutput : process.stderr,
    terminal: true,
  });
  if (isSecret) process.stderr.write(question);
  return new Promise((resolve) => {
    reader.on('close', () => {
      if (isSecret) process.stderr.write('\n');
      resolve(undefined);
    });
    reader.question(question, (line) => {
      resolve(line);
      reader.close();
    });
  });
}

/** Takes the answer from `setting` if that is set, else from the terminal or the next line of the input. */
export async function ask(what: string, { setting = '', isSecret = false, mayBeEmpty = false } = {}): Promise<string> {
  const given = process.env[setting];
  if (given?.length) return given;
  const answer = await (process.stdin.isTTY ? readTypedLine(`${what}: `, isSecret) : readPipedLine());
  if (answer?.length) return answer;
  // A terminal gives no answer at all after Ctrl-C.
  if (mayBeEmpty && (answer === '' || !process.stdin.isTTY)) return '';
  throw new UsageError(`${what}: nothing was entered.${setting && ` In a script, set ${setting}.`}`);
}
