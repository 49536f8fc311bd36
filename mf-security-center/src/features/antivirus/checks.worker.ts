import type { Task } from '@holdfast/file-checks';
import { answerTasks, fetchYara } from '@holdfast/file-checks/worker';

const answer = answerTasks(fetchYara);

addEventListener('message', ({ data }: MessageEvent<Task>) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
