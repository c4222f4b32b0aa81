import { text } from 'node:stream/consumers';
import { filledBody, isJsonBody } from '../../contract/flow-body.ts';
import { flowLimits, type HttpRequest } from '../../contract/flow-graph.ts';
import { hasBody } from '../../contract/flow-problems.ts';
import { isSafeUrl, siteOf } from '../../contract/flow-url.ts';
import { renderVariables } from '../../desk/messages/variables.ts';
import type { Platform } from '../../platform/platform.ts';
import { asJsonValue, valueNamed, type Values } from './values.ts';

/** A secret opens only for the site that it was typed for, or changing the address would reveal it. */
export const headerOwner = (tenantId: number, url: string) =>
  `flow header ${tenantId} ${siteOf(url)}`;

const encoded = (value: string) => encodeURIComponent(value.toWellFormed());

function addressOf({ url, params }: HttpRequest, values: Values): string {
  if (!isSafeUrl(url)) throw new Error('The address is not valid');
  const filled = renderVariables(url.trim(), values, encoded);
  // No escaping hides these from a URL parser, which would take them to another path.
  if (/\/\.\.?(\/|$)/.test(filled.replace(/[?#].*/s, '')))
    throw new Error('A part of the path is only dots');
  const address = new URL(filled);
  for (const { name, value } of params.filter((each) => each.name.trim()))
    address.searchParams.append(name.trim(), renderVariables(value, values));
  return address.href;
}

function bodyOf({ body }: HttpRequest, values: Values): string {
  if (!isJsonBody(body)) throw new Error('The body is not JSON');
  return filledBody(body, {
    text: (written) => renderVariables(written, values),
    bare: (name) => asJsonValue(valueNamed(values, name)),
  });
}

/** The connection's own, which a flow must not set. */
const RESERVED = /^(host|connection|content-length|transfer-encoding|upgrade)$/;

/** Makes a flow's request. It never throws: with no response, the status is 0 and the body says why. */
export async function makeRequest(
  { outbound, secrets }: Platform,
  tenantId: number,
  request: HttpRequest,
  values: Values,
): Promise<{ status: number; body: string }> {
  try {
    const body = hasBody(request) ? bodyOf(request, values) : undefined;
    const headers = new Map([['accept', 'application/json']]);
    if (body) headers.set('content-type', 'application/json');
    for (const { name, value, sealed } of request.headers) {
      const plain = sealed
        ? secrets.open(headerOwner(tenantId, request.url), sealed)
        : renderVariables(value, values);
      if (plain === null) throw new Error(`The value of ${name} must be typed again`);
      const key = name.trim().toLowerCase();
      if (!RESERVED.test(key)) headers.set(key, plain.replace(/[^ -~]+/g, encoded));
    }
    const response = await outbound.request(addressOf(request, values), {
      method: request.method,
      headers: {
        ...Object.fromEntries(headers),
        ...(body && { 'content-length': String(Buffer.byteLength(body)) }),
      },
      body,
      timeout: request.timeoutMs,
      maxBytes: flowLimits.responseBytes,
    });
    return { status: response.status, body: await text(response.body) };
  } catch (error) {
    const isLate = error instanceof Error && error.name === 'AbortError';
    const reason = error instanceof Error ? error.message : '';
    return { status: 0, body: isLate ? `No response in ${request.timeoutMs} ms` : reason };
  }
}
