import { z } from 'zod';
import { SECOND } from '../../../platform/clock.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import { baseOf, ServiceClient, type Answer } from '../../../platform/service-call.ts';
import type { OpenBot, Stretch } from '../port.ts';
import { bubblesOf, expectationOf, TypebotTurn } from './wire.ts';

const Complaint = z.object({ message: z.string() });

export const typebotProvider =
  (outbound: Outbound): OpenBot =>
  ({ url, slug, hasMarkup, signal }) => {
    const client = new ServiceClient(outbound, baseOf(url), [], { timeout: 45 * SECOND, signal });
    const startChat = (json: object) =>
      client.call(`/api/v1/typebots/${encodeURIComponent(slug)}/startChat`, { json });

    function stretchOf(answer: Answer, sessionId = ''): Stretch {
      if (answer.status >= 300)
        throw client.rejection(answer, Complaint.safeParse(answer.json).data?.message);
      const turn = client.read(TypebotTurn, answer);
      return {
        sessionId: turn.sessionId ?? sessionId,
        bubbles: bubblesOf(turn, hasMarkup),
        expects: expectationOf(turn),
      };
    }

    return {
      async check() {
        stretchOf(await startChat({ isOnlyRegistering: true }));
      },
      start: async (prefilledVariables) => stretchOf(await startChat({ prefilledVariables })),
      async answer(sessionId, message) {
        const answer = await client.call(
          `/api/v1/sessions/${encodeURIComponent(sessionId)}/continueChat`,
          { json: { message } },
        );
        return answer.status === 404 ? null : stretchOf(answer, sessionId);
      },
    };
  };
