import { BYTES_TYPE, errorBodySchema, RAW_BYTES, type Route } from '@holdfast/contracts';
import * as z from 'zod';

function content(schema: z.ZodType, io: 'input' | 'output', mediaType = 'application/json') {
  return { [mediaType]: { schema: z.toJSONSchema(schema, { io }) } };
}

function parameters(schema: z.ZodObject | undefined, place: 'path' | 'query') {
  if (!schema) return [];
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input' });
  return Object.entries(properties).map(([name, value]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: value,
  }));
}

function operation(operationId: string, route: Route) {
  return {
    operationId,
    summary: route.summary,
    tags: [route.owner],
    ...(route.public && { security: [] }),
    ...(route.operator && { security: [{ operator: [] }] }),
    ...(route.releaseToken && { security: [{ operator: [] }, { release: [] }] }),
    ...(route.credential && { security: [{ session: [] }, { sessionToken: [] }, { credential: [] }] }),
    ...(route.proof && { 'x-fresh-proof': true }),
    ...(route.grows && { 'x-grows': true }),
    ...(route.whileClosed && { 'x-while-closed': true }),
    ...(route.feature && { 'x-feature': route.feature }),
    parameters: [...parameters(route.params, 'path'), ...parameters(route.query, 'query')],
    ...(route.body && { requestBody: { required: true, content: content(route.body, 'input') } }),
    ...(route.takesBytes && { requestBody: { content: { [BYTES_TYPE]: {} } }, 'x-max-bytes': route.bodyLimit }),
    responses: {
      200: {
        description: 'Success.',
        content:
          route.response === RAW_BYTES
            ? { [BYTES_TYPE]: {} }
            : content(route.response, 'output', route.stream && 'text/event-stream'),
      },
      default: { description: 'A code and a sentence.', content: content(errorBodySchema, 'output') },
    },
  };
}

export function buildOpenApiDocument(routes: Readonly<Record<string, Route>>) {
  const paths: Record<string, Record<string, object>> = {};
  for (const [id, route] of Object.entries(routes)) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[route.method.toLowerCase()] = operation(id, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Holdfast', version: '1' },
    security: [{ session: [] }, { sessionToken: [] }],
    components: {
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: 'session' },
        sessionToken: { type: 'http', scheme: 'bearer' },
        credential: { type: 'http', scheme: 'bearer' },
        release: { type: 'http', scheme: 'bearer' },
        operator: { type: 'http', scheme: 'bearer' },
      },
    },
    paths,
  };
}
