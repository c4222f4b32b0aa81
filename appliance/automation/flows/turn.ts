import type { Graph } from '../../contract/flow-graph.ts';
import type { FlowState } from '../../contract/flows.ts';
import type { Platform } from '../../platform/platform.ts';
import { advance, requestAwaited, type Facts } from './engine.ts';
import { makeRequest } from './request.ts';
import { valuesIn } from './values.ts';

interface Scene extends Omit<Facts, 'now'> {
  tenantId: number;
  graph: Graph;
  state: FlowState | null;
  heard: string[];
  /** Read after the request, from whose end the next wait counts. */
  now(): number;
}

/** A turn with the request that it waits on, for customers and for the simulator alike. */
export async function playTurn(platform: Platform, scene: Scene) {
  const { tenantId, graph, state, heard, values, isOpen } = scene;
  const request = requestAwaited(graph, state);
  const response =
    request &&
    (await makeRequest(
      platform,
      tenantId,
      request,
      valuesIn(graph, state?.variables ?? [], values),
    ));
  const facts = { now: scene.now(), isOpen, values };
  return { ...advance(graph, state, { heard, response }, facts), response };
}
