import type { Task } from '@holdfast/file-checks';
import { createTaskHandler, fetchYara } from '@holdfast/file-checks/worker';

const answer = createTaskHandler(fetchYara);

addEventListener('message', ({ data }: MessageEvent<Task>) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
