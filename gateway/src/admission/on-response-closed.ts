import type { FastifyReply } from 'fastify';

/** Calls `callback` once, when the response or its socket closes. A queued pipelined response has no event of its own. */
export function onResponseClosed({ raw: response, request }: FastifyReply, callback: () => void): void {
  const { socket } = request.raw;
  function onClose(): void {
    response.off('close', onClose);
    socket.off('close', onClose);
    callback();
  }
  response.on('close', onClose);
  socket.setMaxListeners(0).on('close', onClose);
  if (socket.destroyed) onClose();
}
