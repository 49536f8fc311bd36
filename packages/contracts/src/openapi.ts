import * as z from 'zod';
import { errorBodySchema } from './errors.ts';
import type { Route } from './route.ts';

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
    ...(route.feature && { 'x-feature': route.feature }),
    parameters: [...parameters(route.params, 'path'), ...parameters(route.query, 'query')],
    ...(route.body && { requestBody: { required: true, content: content(route.body, 'input') } }),
    responses: {
      200: {
        description: 'Success.',
        content: content(route.response, 'output', route.stream && 'text/event-stream'),
      },
      default: { description: 'A code and a sentence.', content: content(errorBodySchema, 'output') },
    },
  };
}

export function describeApi(routes: Readonly<Record<string, Route>>) {
  const paths: Record<string, Record<string, object>> = {};
  for (const [id, route] of Object.entries(routes)) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    (paths[path] ??= {})[route.method.toLowerCase()] = operation(id, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Holdfast', version: '1' },
    security: [{ session: [] }],
    components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: 'session' } } },
    paths,
  };
}
