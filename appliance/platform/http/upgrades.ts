import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** WebSockets that a feature serves itself, by path. */
export type Upgrades = Partial<Record<string, Upgrade>>;

/** nes takes every upgrade, whatever its path, so these are picked out ahead of it. */
export function serveUpgrades(listener: Server, upgrades: readonly Upgrades[]): void {
  const byPath = new Map(upgrades.flatMap((some) => Object.entries(some)));
  const others = listener.listeners('upgrade') as Upgrade[];
  listener.removeAllListeners('upgrade').on('upgrade', (request, socket, head) => {
    const own = byPath.get(request.url ?? '');
    for (const upgrade of own ? [own] : others) upgrade(request, socket, head);
  });
}
