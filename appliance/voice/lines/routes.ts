import { authorOf } from '../../accounts/audit/audit.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { findUser } from '../../accounts/users/queries.ts';
import * as api from '../../contract/call-lines.ts';
import { Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { getPhone } from '../../contract/phone.ts';
import type { Actor } from '../../platform/actor.ts';
import { sql } from '../../platform/db/sql.ts';
import { route } from '../../platform/http/route.ts';
import type { Platform } from '../../platform/platform.ts';
import { fingerprint } from '../../platform/secrets.ts';
import { mayCall } from '../switchboard/phone.ts';
import { deleteLine, saveLine } from './actions.ts';
import { usualPrefixes } from './destinations.ts';
import { phoneSettingsOf, presentPhoneSettings, setPhoneSettings } from './phone-settings.ts';
import { linesOf, presentLabel, presentLines } from './queries.ts';

export function lineRoutes({ db, secrets, config }: Platform) {
  async function save(call: { actor: Actor; address: string; body: api.LineInput }, id?: number) {
    const saved = await db.write((tx) => saveLine(tx, secrets, authorOf(call), call.body, id));
    const [line] = await presentLines(db, saved.tenant_id, sql`l.id = ${saved.id}`);
    if (!line) throw new Refusal('ERR_NO_CALL_LINE_FOUND');
    return line;
  }
  const { drachtio, drachtioSecret, drachtioSocket, rtpengine } = config.voice;

  return [
    route(api.listLines, async ({ actor }) => ({
      lines: await presentLines(db, actor.tenantId),
      hasSipServers: Boolean(drachtio && drachtioSecret && drachtioSocket && rtpengine),
      usualPrefixes: usualPrefixes((await tenantOf(db, actor.tenantId)).country),
    })),
    route(api.createLine, (call) => save(call)),
    route(api.updateLine, (call) => save(call, call.params.id)),
    route(api.deleteLine, async (call) => {
      await db.write((tx) => deleteLine(tx, authorOf(call), call.params.id));
      return done;
    }),

    route(api.listWhatsappLines, async ({ actor, query: { channelId } }) => {
      const lines = (await linesOf(db, actor))
        .filter(({ kind }) => kind === 'whatsapp')
        .map(presentLabel);
      const isChosen = ({ whatsappId }: { whatsappId: number | null }) =>
        Number(whatsappId === channelId);
      return { lines: lines.sort((a, b) => isChosen(b) - isChosen(a)) };
    }),
    route(getPhone, async ({ actor }) => {
      if (!mayCall(actor)) return { lines: [], pbx: null };
      const { pbx, secret, is_denied } = await phoneSettingsOf(db, actor.tenantId, actor.userId);
      const lines = await linesOf(db, actor);
      return {
        lines: lines.filter(({ kind }) => !pbx || kind !== 'sip').map(presentLabel),
        pbx: pbx && !is_denied ? fingerprint(`${pbx}${secret}`) : null,
      };
    }),

    route(api.getPhoneSettings, async ({ actor, params }) => {
      const user = await findUser(db, actor.tenantId, params.id);
      return presentPhoneSettings(await phoneSettingsOf(db, actor.tenantId, user.id));
    }),
    route(api.setPhoneSettings, async (call) =>
      presentPhoneSettings(
        await db.write((tx) =>
          setPhoneSettings(tx, secrets, authorOf(call), call.params.id, call.body),
        ),
      ),
    ),
  ];
}
