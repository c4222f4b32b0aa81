import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A handler throws it to answer with something other than 200. */
export class Reply extends Error {
  constructor(
    public status,
    public body: unknown = '<html>Bad gateway</html>',
    public headers = {},
  ) {
    super(String(status));
  }
}

async function bodyOf(bytes, type = '') {
  if (type.includes('json')) return JSON.parse(bytes.toString());
  if (!type.includes('form')) return undefined;
  return Object.fromEntries(
    await new Response(bytes, { headers: { 'content-type': type } }).formData(),
  );
}

/**
 * A server on loopback for several services, each mounted under a name of its own. A handler gets
 * `{ method, path, query, headers, body, raw }`, and gives JSON, a text or bytes.
 */
export async function startServices() {
  const mounts = new Map();

  async function handle(request, response) {
    const url = new URL(request.url, 'http://double');
    const [, name, ...rest] = url.pathname.split('/');
    const mount = mounts.get(name);
    if (!mount) throw new Reply(404);
    const { method, headers } = request;
    const raw = await buffer(request);
    const call = {
      method,
      headers,
      raw,
      path: `/${rest.join('/')}`,
      query: Object.fromEntries(url.searchParams),
      body: await bodyOf(raw, headers['content-type']),
    };
    mount.calls.push(call);
    const index = mount.faults.findIndex(({ path = '' }) => call.path.includes(path));
    const [fault] = index < 0 ? [] : mount.faults.splice(index, 1);
    await fault?.until;
    if (fault?.status) throw new Reply(fault.status, fault.body, fault.headers);
    const answer = await mount.handle(call);
    if (fault?.drop) response.destroy();
    else send(response, new Reply(200, answer));
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error) =>
      send(response, error instanceof Reply ? error : new Reply(500, String(error))),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    /** Replaces whatever had this name. `fail` takes `{ path?, status, body? }`, `{ drop }` or `{ until: promise }`, for one call. */
    mount(name, handler) {
      const mount = {
        url: `${url}/${name}`,
        handle: handler,
        calls: [],
        faults: [],
        fail: (...faults) => void mount.faults.push(...faults),
      };
      mounts.set(name, mount);
      return mount;
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}

function send(response, { status, body, headers }) {
  const type = Buffer.isBuffer(body)
    ? 'application/octet-stream'
    : typeof body === 'string'
      ? 'text/html'
      : 'application/json';
  response
    .writeHead(status, { 'content-type': type, ...headers })
    .end(type.endsWith('json') ? JSON.stringify(body) : body);
}
