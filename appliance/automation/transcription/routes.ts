import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { requirePlan } from '../../accounts/plans/gate.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import * as api from '../../contract/transcription.ts';
import { findChannel } from '../../desk/channels/queries.ts';
import { fromJson, toJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { route } from '../../platform/http/route.ts';
import { asRefusal } from '../faults.ts';
import { withSavedSecrets } from '../integrations/secrets.ts';
import type { Services } from '../integrations/services.ts';
import { keyOwner, transcribers, type TranscriberRow } from './tables.ts';

const present = (row: TranscriberRow): api.Transcription => ({
  ...fromJson(row.options),
  fault: fromJson(row.fault),
});

async function transcriberOf(db: Reader, tenantId: number, channelId: number) {
  await findChannel(db, tenantId, channelId);
  return db.table(transcribers, tenantId).where({ channel_id: channelId }).first();
}

export const transcriptionRoutes = ({ db, secrets, ai }: Services) => [
  route(api.getTranscription, async ({ actor, params }) => {
    const row = await transcriberOf(db, actor.tenantId, params.id);
    return { transcription: row ? present(row) : null };
  }),

  route(api.setTranscription, async (call) => {
    const [{ tenantId }, { id }, { apiKey: given, ...options }] = [
      call.actor,
      call.params,
      call.body,
    ];
    const row = await transcriberOf(db, tenantId, id);
    await requirePlan(db, tenantId, 'integrations');
    const before = row && fromJson(row.options);
    const saved = row && {
      type: before?.provider,
      url: before?.url,
      apiKey: secrets.open(keyOwner(id), row.secret) ?? undefined,
    };
    const {
      type,
      url,
      apiKey = '',
    } = withSavedSecrets({ type: options.provider, url: options.url, apiKey: given }, saved);
    if (!apiKey && !url) throw new Refusal('ERR_SECRET_NEEDED', { field: 'apiKey' }, 'apiKey');
    // A wrong key would otherwise show only when a customer's voice note went unread.
    if (given && !url) await ai.models({ type, key: apiKey }).catch(asRefusal);

    return db.write(async (tx) => {
      await tx.table(transcribers, tenantId).where({ channel_id: id }).delete();
      await audit(tx, authorOf(call), 'channel.changed', id, { fields: ['transcription'] });
      const fields = { options: toJson(options), secret: secrets.seal(keyOwner(id), apiKey) };
      return present(
        await tx.insert(transcribers, { ...fields, tenant_id: tenantId, channel_id: id }),
      );
    });
  }),

  route(api.stopTranscription, (call) =>
    db.write(async (tx) => {
      const { id } = await findChannel(tx, call.actor.tenantId, call.params.id);
      await tx.table(transcribers, call.actor.tenantId).where({ channel_id: id }).delete();
      await audit(tx, authorOf(call), 'channel.changed', id, { fields: ['transcription'] });
      return done;
    }),
  ),
];
