import { withRequestId } from '../request-id.ts';

/** How long a slow batch holds up the next, which then takes another connection. */
const MAX_WAIT_MS = 50;

interface Call<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

/**
 * Serves concurrent calls with one call of `run`, since a round trip to the database costs more than a small query.
 * A lone call starts at once, and those that come while a batch runs form the next. No call joins a batch that has
 * begun, so each sees all that was committed before it was made. `run` gives one output for each input, in order.
 */
export function batched<Input, Output>(
  maxSize: number,
  run: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const waiting: Call<Input, Output>[] = [];
  let isDraining = false;

  async function answer(calls: Call<Input, Output>[]): Promise<void> {
    try {
      const outputs = await run(calls.map(({ input }) => input));
      for (const [index, { resolve }] of calls.entries()) resolve(outputs[index] as Output);
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  async function drain(): Promise<void> {
    isDraining = true;
    while (waiting.length > 0) {
      // Requests that have already arrived are read first, and so join.
      await new Promise((resolve) => setImmediate(resolve));
      const batches: Promise<void>[] = [];
      while (waiting.length > 0) batches.push(answer(waiting.splice(0, maxSize)));
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, MAX_WAIT_MS);
        void Promise.all(batches).then(() => {
          clearTimeout(timer);
          resolve(undefined);
        });
      });
    }
    isDraining = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      // A batch is not the work of the request that happens to start it.
      if (!isDraining) void withRequestId(undefined, drain);
    });
}
