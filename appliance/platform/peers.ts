import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Upgrade } from './http/upgrades.ts';

// WebSockets between the appliance's own processes, for what only one of them can serve.

export interface PeerListener {
  /** As `host:port`. */
  address: string;
  close(): void;
}

/** On a port of this process's own, since the public one may be shared with others. */
export async function listenForPeers(host: string, take: Upgrade): Promise<PeerListener> {
  const server = createServer((_request, response) => response.writeHead(404).end());
  await once(server.on('upgrade', take).listen({ host, port: 0, exclusive: true }), 'listening');
  return {
    address: `${host}:${(server.address() as AddressInfo).port}`,
    close: () => void server.close(),
  };
}

/** `address` must be one that `listenForPeers` gave, and never a user's. */
export function passToPeer(
  address: string,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  const { hostname, port } = new URL(`http://${address}`);
  const onward = connect({ host: hostname, port: Number(port), noDelay: true });
  const headers = Object.entries(request.headers)
    .filter(([name]) => /^(host|connection|upgrade|sec-websocket-.*)$/.test(name))
    .map(([name, value]) => `${name}: ${String(value)}\r\n`);
  onward.write(`GET / HTTP/1.1\r\n${headers.join('')}\r\n`);
  onward.write(head);
  function part() {
    socket.destroy();
    onward.destroy();
  }
  for (const end of [socket, onward]) end.on('error', part).on('close', part);
  socket.pipe(onward).pipe(socket);
}
