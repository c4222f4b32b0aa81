import { randomUUID } from 'node:crypto';
import { authorOf } from '../../accounts/audit/audit.ts';
import { byName } from '../../accounts/names.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/integrations.ts';
import { route } from '../../platform/http/route.ts';
import { asFailure, asRefusal } from '../faults.ts';
import { postEvent } from '../webhooks/post.ts';
import {
  deleteIntegration,
  findIntegration,
  presentIntegration,
  requireComplete,
  saveIntegration,
} from './actions.ts';
import { voiceAccountOf } from './ai/answer.ts';
import { accountOf } from './ai/history.ts';
import { settingsOf, withSavedSecrets } from './secrets.ts';
import type { Services } from './services.ts';
import { integrations } from './tables.ts';

/** The smallest real call that would fail for the same reasons as a customer's. */
async function tryOut(
  services: Services,
  tenantId: number,
  settings: api.IntegrationSettings,
): Promise<unknown> {
  if (settings.type === 'typebot')
    return services.openTypebot({ ...settings, hasMarkup: false }).check();
  if (settings.type === 'webhook')
    return postEvent(services, {
      tenantId,
      url: settings.url,
      secret: settings.secret,
      eventId: randomUUID(),
      payload: { Type: 'Test' },
    });
  if (!('model' in settings)) return services.openBilling(settings).check();
  const { model, maxTokens, temperature, voiceModel, voice } = settings;
  const lines = [{ role: 'user' as const, content: 'OK?' }];
  await services.ai.ask(accountOf(settings), {
    model,
    maxTokens,
    temperature,
    instructions: 'Answer in one word.',
    lines,
  });
  return (
    settings.responseFormat === 'text' ||
    services.ai.speak(voiceAccountOf(settings), { text: 'OK', model: voiceModel, voice })
  );
}

export function integrationRoutes(services: Services) {
  const { db, secrets, ai } = services;

  async function savedFor(tenantId: number, id: number | undefined) {
    const row = id === undefined ? undefined : await findIntegration(db, tenantId, id);
    await requirePlan(db, tenantId, 'integrations');
    return row && settingsOf(secrets, row);
  }

  return [
    route(api.listIntegrations, async ({ actor }) => ({
      integrations: (await db.table(integrations, actor.tenantId))
        .sort(byName)
        .map((row) => presentIntegration(secrets, row)),
    })),

    route(api.createIntegration, async (call) =>
      presentIntegration(
        secrets,
        await db.write((tx) => saveIntegration(tx, secrets, authorOf(call), call.body)),
      ),
    ),

    route(api.updateIntegration, async (call) =>
      presentIntegration(
        secrets,
        await db.write((tx) =>
          saveIntegration(tx, secrets, authorOf(call), call.body, call.params.id),
        ),
      ),
    ),

    route(api.deleteIntegration, async (call) => {
      await db.write((tx) => deleteIntegration(tx, secrets, authorOf(call), call.params.id));
      return done;
    }),

    route(api.testIntegration, async ({ actor: { tenantId }, body }) => {
      const settings = withSavedSecrets(
        body.settings,
        await savedFor(tenantId, body.integrationId),
      );
      requireComplete(settings);
      await tryOut(services, tenantId, settings).catch(asRefusal);
      return done;
    }),

    route(api.listModels, async ({ actor, body }) => {
      const account = withSavedSecrets(body, await savedFor(actor.tenantId, body.integrationId));
      return { models: await ai.models(accountOf(account)).catch(asRefusal) };
    }),

    route(api.listVoices, async ({ actor, body }) => {
      const account = withSavedSecrets(body, await savedFor(actor.tenantId, body.integrationId));
      const voices = await ai.voices(voiceAccountOf(account)).catch(asFailure);
      if (Array.isArray(voices)) return { voices };
      throw new Refusal('ERR_VOICES_UNAVAILABLE', { detail: voices.message }, voices.message);
    }),
  ];
}
