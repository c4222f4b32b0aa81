import { z } from 'zod';
import type { Endpoint } from '../../contract/endpoint.ts';
import { RefusalBody } from '../../contract/errors.ts';

const schemaOf = (schema: z.ZodType, io: 'input' | 'output') =>
  z.toJSONSchema(schema, { target: 'openapi-3.0', io });

function parameters(schema: z.ZodType | undefined, place: 'path' | 'query') {
  const { properties = {}, required = [] } = schema ? schemaOf(schema, 'input') : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
  }));
}

function requestBody({ body, uploads }: Endpoint) {
  if (!body) return undefined;
  const schema = schemaOf(body, 'input');
  const files = {
    type: 'array',
    maxItems: uploads?.count,
    items: { type: 'string', format: 'binary' },
  };
  return {
    required: true,
    content: {
      'application/json': { schema },
      ...(uploads && {
        'multipart/form-data': {
          schema: { ...schema, properties: { ...schema.properties, files } },
        },
      }),
    },
  };
}

function operation(endpoint: Endpoint) {
  const { summary, access, reply, path } = endpoint;
  const content =
    typeof reply === 'string'
      ? { [reply]: { schema: { type: 'string', format: 'binary' } } }
      : { 'application/json': { schema: schemaOf(reply, 'output') } };
  return {
    summary,
    tags: [path.split('/')[1]],
    'x-access': access,
    security: access === 'public' && !endpoint.isForApiToken ? [] : [{ bearer: [] }],
    parameters: [...parameters(endpoint.params, 'path'), ...parameters(endpoint.query, 'query')],
    requestBody: requestBody(endpoint),
    responses: {
      200: { description: 'Done', content },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function describeApi(endpoints: readonly Endpoint[], version: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const endpoint of endpoints)
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operation(endpoint);
  return {
    openapi: '3.0.3',
    info: { title: 'Balcão', version },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Refusal: {
          description: 'Refused',
          content: { 'application/json': { schema: schemaOf(RefusalBody, 'output') } },
        },
      },
    },
  };
}
