import Boom from '@hapi/boom';
import type { Server } from '@hapi/hapi';
import { plugin as nes, type Nes } from '@hapi/nes';
import { Refusal } from '../../contract/errors.ts';
import { EVENTS_TOPIC } from '../../contract/events.ts';
import { timings } from '../../contract/limits.ts';
import type { Actor } from '../actor.ts';
import { bearerOf } from '../http/call.ts';
import type { Hub, Watcher } from './hub.ts';
import { cut, guardFrames } from './nes-internals.ts';

const SOCKETS_PER_USER = 30;

/**
 * `server.publish` waits for each socket in turn, so one stalled client would freeze all the
 * others. This one never waits, and cuts a socket that leaves a batch unsent for `patience`
 * milliseconds. Its client reconnects and catches up.
 */
function watcherOf(socket: Nes.Socket, patience: number): Watcher {
  return {
    actor: (socket.auth.credentials as { actor: Actor }).actor,
    close: () => cut(socket),
    send(batch) {
      const stalled = setTimeout(cut, patience, socket);
      void socket
        .publish(EVENTS_TOPIC, batch)
        .catch(() => cut(socket))
        .finally(() => clearTimeout(stalled));
    },
  };
}

export async function serveSockets(server: Server, hub: Hub, patience: number): Promise<void> {
  server.auth.scheme('access-token', () => ({
    async authenticate(request, h) {
      try {
        const actor = await hub.authenticator.authenticate({ bearer: bearerOf(request) });
        if (actor.planExpired) throw new Refusal('ERR_PLAN_EXPIRED');
        return h.authenticated({ credentials: { actor, user: String(actor.userId) } });
      } catch (error) {
        throw error instanceof Refusal ? Boom.unauthorized(error.code) : error;
      }
    },
  }));
  server.auth.strategy('socket', 'access-token');

  await server.register({
    plugin: nes,
    options: {
      auth: {
        type: 'direct',
        route: 'socket',
        index: true,
        maxConnectionsPerUser: SOCKETS_PER_USER,
      },
      heartbeat: { interval: timings.socketPing, timeout: timings.socketTimeout },
    },
  });
  guardFrames(server);

  const watchers = new WeakMap<Nes.Socket, Watcher>();
  server.subscription(EVENTS_TOPIC, {
    // oxlint-disable-next-line typescript/no-misused-promises -- nes awaits it, though its types do not say so
    async onSubscribe(socket) {
      const watcher = watcherOf(socket, patience);
      if (watchers.has(socket)) return;
      watchers.set(socket, watcher);
      await hub.join(watcher).catch(async (error: unknown) => {
        await hub.leave(watcher);
        watchers.delete(socket);
        throw error;
      });
      // It may have closed while joining, before nes knew of the subscription.
      if (!socket.isOpen()) await hub.leave(watcher);
    },
    onUnsubscribe(socket) {
      const watcher = watchers.get(socket);
      watchers.delete(socket);
      if (watcher) void hub.leave(watcher);
    },
  });
  server.ext('onPostStop', () => hub.close());
}
