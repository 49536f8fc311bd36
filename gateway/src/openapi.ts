import {
  BYTES_TYPE,
  type DescribedRoute,
  errorBodySchema,
  extensionRoutes,
  operationRoutes,
  registryRoutes,
  releaseRoutes,
  type Route,
  sessionRoutes,
  teamServiceRoutes,
} from '@holdfast/contracts';
import { addRoute, describeRoute, routesOwnedBy } from '@holdfast/service-kit';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import type { Directory } from './upstreams/directory.ts';

type Described = DescribedRoute & Pick<Route, 'owner' | 'releaseToken' | 'serviceToken' | 'stream'>;

const OWN_ROUTES = routesOwnedBy('gateway', [
  sessionRoutes,
  registryRoutes,
  extensionRoutes,
  releaseRoutes,
  operationRoutes,
  teamServiceRoutes,
]);
const ERROR_BODY = z.toJSONSchema(errorBodySchema, { io: 'output' });

const content = (schema: object, mediaType = 'application/json') => ({ [mediaType]: { schema } });

function parameters({ properties = {}, required = [] }: DescribedRoute['params'] = {}, place: 'path' | 'query') {
  const needed = new Set(required);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: needed.has(name),
    schema,
  }));
}

function operation(operationId: string, route: Described) {
  return {
    operationId,
    summary: route.summary,
    tags: [route.owner],
    ...(route.public && { security: [] }),
    ...(route.operator && { security: [{ operator: [] }] }),
    ...(route.releaseToken && { security: [{ operator: [] }, { release: [] }] }),
    ...(route.serviceToken && { security: [{ service: [] }] }),
    ...(route.credential && { security: [{ session: [] }, { sessionToken: [] }, { credential: [] }] }),
    ...(route.proof && { 'x-fresh-proof': true }),
    ...(route.grows && { 'x-grows': true }),
    ...(route.whileClosed && { 'x-while-closed': true }),
    ...(route.feature && { 'x-feature': route.feature }),
    parameters: [...parameters(route.params, 'path'), ...parameters(route.query, 'query')],
    ...(route.body && { requestBody: { required: true, content: content(route.body) } }),
    ...(route.takesBytes && { requestBody: { content: { [BYTES_TYPE]: {} } }, 'x-max-bytes': route.bodyLimit }),
    responses: {
      200: {
        description: 'Success.',
        content: route.response ? content(route.response, route.stream && 'text/event-stream') : { [BYTES_TYPE]: {} },
      },
      default: { description: 'A code and a sentence.', content: content(ERROR_BODY) },
    },
  };
}

function buildDocument(routes: readonly Described[]) {
  const [paths, ids] = [{} as Record<string, Record<string, object>>, new Set<string>()];
  for (const route of routes) {
    const methods = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    // Teams choose their ids without knowing of one another.
    const id = ids.has(route.id) ? `${route.id}-${route.owner}` : route.id;
    methods[route.method.toLowerCase()] ??= operation(id, route);
    ids.add(id);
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
        service: { type: 'http', scheme: 'bearer' },
        operator: { type: 'http', scheme: 'bearer' },
      },
    },
    paths,
  };
}

/** Describes the gateway's own routes, and all that its services have published. Call it before any route is added. */
export function serveOpenApi(app: FastifyInstance, directory: Directory): void {
  let own: Described[] | undefined;
  // The tests that try every route find them here, so one that was left out would go untried.
  app.addHook('onRoute', ({ config }) => {
    const contract = config?.contract;
    if (contract && !Object.values(OWN_ROUTES).includes(contract))
      throw new Error(`${contract.method} ${contract.path} is not in the OpenAPI document`);
  });

  addRoute(app, registryRoutes.getOpenApi, async () => {
    own ??= Object.entries(OWN_ROUTES).map(([id, route]) => ({ ...describeRoute(id, route), owner: 'gateway' }));
    const services = directory.services();
    await Promise.all(services.map(({ replicas }) => replicas.refreshTables()));
    const published = services.flatMap(({ name, replicas }) =>
      replicas.all().flatMap(({ table }) => table?.described.map((route) => ({ ...route, owner: name })) ?? []),
    );
    return buildDocument([...own, ...published]);
  });
}
