import { type Api, createApi } from '@holdfast/contracts';
import { type listen, OPERATOR_TOKEN, type Secrets } from '@holdfast/service-kit';

/** The operator's routes without a body, of a gateway in this very process. No address or certificate is involved. */
export function inProcessOperatorApi(gateway: Parameters<typeof listen>[0], secrets: Secrets): Api {
  return createApi({
    async fetch(url, { method }) {
      const headers = { authorization: `Bearer ${secrets.read(OPERATOR_TOKEN)}` };
      const answer = await gateway.inject({ method: method as 'POST', url, headers });
      return new Response(answer.body, { status: answer.statusCode, headers: { 'content-type': 'application/json' } });
    },
  });
}
