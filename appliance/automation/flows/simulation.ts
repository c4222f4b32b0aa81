import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Simulated, Simulation } from '../../contract/flows.ts';
import { sampleVariables } from '../../desk/messages/variables.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Platform } from '../../platform/platform.ts';
import { playTurn } from './turn.ts';

const SHOWN_OF_RESPONSE = 600;

/** The user plays the customer, under their own name. Time jumps to the end of each wait. */
export async function simulate(
  platform: Platform,
  actor: Actor,
  { graph, state, text, isOpen }: Simulation,
): Promise<Simulated> {
  if (state && !graph.steps.some(({ id }) => id === state.stepId))
    throw new Refusal('ERR_NO_STEP_AUTO_REPLY_FOUND');
  const now = platform.clock.now();
  const { response, ...progress } = await playTurn(platform, {
    tenantId: actor.tenantId,
    graph,
    state,
    heard: text === undefined ? [] : [text],
    isOpen,
    values: sampleVariables(await tenantOf(platform.db, actor.tenantId), actor.name, now),
    now: () => (state && text === undefined ? state.until : now),
  });
  const detail = response?.body.slice(0, SHOWN_OF_RESPONSE) ?? '';
  return { ...progress, response: response && { status: response.status, detail } };
}
