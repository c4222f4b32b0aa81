import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { BotDouble } from './telegram-bot.ts';
import { methods, type Params } from './telegram-methods.ts';
import { ApiError } from './telegram-updates.ts';

/** A Bot API server on loopback. It refuses what Telegram refuses, and fails when told to. */
export async function startTelegram() {
  const bots = new Map<string, BotDouble>();

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const body = await buffer(request);
    const [, isFile, token, name] = /^\/(file\/)?bot(\d+:[^/]+)\/(.+)$/.exec(request.url!) ?? [];
    if (!token || !name) throw new ApiError(404, 'Not Found');
    const bot = bots.get(token);
    if (!bot || bot.revoked) throw new ApiError(401, 'Unauthorized');

    const method = isFile ? 'file' : name;
    const params = await readParams(request, body);
    bot.calls.push({ method, params });
    const gone = new AbortController();
    response.on('close', () => gone.abort());

    let fault = bot.takeFault(method);
    let result: unknown;
    if (!fault || 'hang' in fault || ('drop' in fault && fault.drop === 'after')) {
      const perform = isFile ? () => bot.fileAt(name) : methods[name];
      if (!perform) throw new ApiError(404, 'Not Found');
      result = await perform(bot, params, gone.signal);
      // A fault set while a poll was waiting strikes that poll.
      if (method === 'getUpdates' && !gone.signal.aborted) fault ??= bot.takeFault(method);
    }

    if (!fault) return isFile ? response.end(result) : answer(response, 200, { ok: true, result });
    if ('drop' in fault) return response.destroy();
    if ('hang' in fault) return;
    if (fault.html) return response.writeHead(fault.status).end('<html>Refused</html>');
    throw new ApiError(
      fault.status,
      fault.description ?? STATUS_CODES[fault.status]!,
      fault.parameters,
    );
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      const { status, message, parameters } =
        error instanceof ApiError ? error : new ApiError(500, String(error));
      answer(response, status, { ok: false, error_code: status, description: message, parameters });
    });
  });
  // Closing an idle connection could cut a send that was just starting on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    createBot() {
      const bot = new BotDouble();
      bots.set(bot.token, bot);
      return bot;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function answer(response: ServerResponse, status: number, body: object) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

const STRUCTURED = ['allowed_updates', 'reply_markup', 'reply_parameters', 'reaction'];

async function readParams(request: IncomingMessage, body: Buffer): Promise<Params> {
  const type = request.headers['content-type'];
  if (!type || body.length === 0) return {};
  if (type.includes('json')) return JSON.parse(body.toString());

  const params: Record<string, unknown> = {};
  const form = await new Response(body, { headers: { 'content-type': type } }).formData();
  for (const [key, value] of form) {
    if (typeof value === 'string') {
      params[key] = STRUCTURED.includes(key) ? JSON.parse(value) : value;
    } else {
      params[key] = { name: value.name, bytes: Buffer.from(await value.arrayBuffer()) };
    }
  }
  return params;
}
