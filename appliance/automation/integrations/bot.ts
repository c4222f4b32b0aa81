import { planRefusal } from '../../accounts/plans/gate.ts';
import type { IntegrationSettings } from '../../contract/integrations.ts';
import { isDatabaseOutage } from '../../platform/outage.ts';
import type { Bot, Move, Turn } from '../bots/bot.ts';
import { hasKeyword } from '../bots/keywords.ts';
import { asFailure } from '../faults.ts';
import { noteFault } from './actions.ts';
import { answerWithAi } from './ai/answer.ts';
import { serveBilling } from './billing/conversation.ts';
import { toPeople } from './exits.ts';
import { relayToWebhook } from './relay.ts';
import { settingsOf } from './secrets.ts';
import type { Services } from './services.ts';
import { integrations } from './tables.ts';
import { runTypebot } from './typebot/conversation.ts';

/** An admin may change an integration's type in mid-conversation, and its state then means nothing. */
interface Typed {
  type: IntegrationSettings['type'];
  own: unknown;
}

function thinkAs(
  services: Services,
  settings: IntegrationSettings,
  turn: Turn<never>,
): Promise<Move<unknown>> {
  if ('model' in settings) return answerWithAi(services, settings, turn);
  if (settings.type === 'typebot') return runTypebot(services, settings, turn);
  if (settings.type === 'webhook') return relayToWebhook(turn);
  return serveBilling(services, settings, turn);
}

export const integrationBot = (services: Services): Bot<Typed> => ({
  async think(turn) {
    const { db, secrets, log } = services;
    const { ticket, botId, heard, state } = turn;
    const row = await db.table(integrations, ticket.tenant_id).where({ id: botId }).first();
    if (!row || (await planRefusal(db, ticket.tenant_id, 'integrations'))) return async () => null;
    const settings = settingsOf(secrets, row);
    if (heard.some(({ body }) => settings.keywords.some((keyword) => hasKeyword(body, keyword))))
      return (stage) => toPeople(stage, settings);

    try {
      const own = state?.type === settings.type ? state.own : null;
      const move = await thinkAs(services, settings, { ...turn, state: own as never });
      return async (stage) => {
        // A webhook's health shows only when its delivery ends.
        if (settings.type !== 'webhook') await noteFault(stage.tx, row.tenant_id, row.id, null);
        const pause = await move(stage);
        return pause && { ...pause, state: { type: settings.type, own: pause.state } };
      };
    } catch (error) {
      if (isDatabaseOutage(error)) throw error;
      const failure = asFailure(error);
      log.warn(
        { integrationId: botId, ticketId: ticket.id, problem: failure.problem },
        'an integration failed',
      );
      return async (stage) => {
        await noteFault(stage.tx, row.tenant_id, row.id, failure);
        return toPeople(stage, settings, 'failed');
      };
    }
  },
});
