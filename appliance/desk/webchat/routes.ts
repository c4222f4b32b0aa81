import { brandOption } from '../../accounts/brand.ts';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { done } from '../../contract/fields.ts';
import { MB } from '../../contract/limits.ts';
import { BUILT_IN } from '../../contract/site.ts';
import * as api from '../../contract/webchat.ts';
import { subscriberOf } from '../../platform/addresses.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { sql } from '../../platform/db/sql.ts';
import type { Call } from '../../platform/http/call.ts';
import { route } from '../../platform/http/route.ts';
import { webchatSettingsOf } from '../channels/present.ts';
import type { Desk } from '../desk.ts';
import { receiveFromVisitor, receiveVisitorReceipt } from './actions.ts';
import { awaitPage } from './transcript.ts';
import { tryPage } from './try-page.ts';
import { admitSite, admitVisitor, issueVisitorToken } from './visitors.ts';

export function webchatRoutes(desk: Desk) {
  const { db, rates } = desk;
  // Mobile carriers put many customers behind one address, so its limits are the looser ones.
  const requestsByAddress = rates.quick('webchat.requests', 3000, MINUTE);
  const newVisitorsByAddress = rates.quick('webchat.visitors', 120, 10 * MINUTE);
  const megabytesByAddress = rates.exact('webchat.megabytes', 500, HOUR);
  const messagesByVisitor = rates.quick('webchat.messages', 120, MINUTE);

  type Knock = Call & { params: { key: string } };
  const forSites = {
    crossSite: true,
    async admit(knock: Knock) {
      await requestsByAddress.spend(subscriberOf(knock.address));
      const channel = await admitSite(desk, knock);
      return { tenantId: channel.tenant_id, channel };
    },
  };
  const forVisitors = {
    crossSite: true,
    async admit(knock: Knock) {
      await requestsByAddress.spend(subscriberOf(knock.address));
      return admitVisitor(desk, knock);
    },
  };

  return [
    route(
      api.getWebchat,
      async ({ admitted: { tenantId, channel } }) => {
        const { name, language } = await tenantOf(db, tenantId);
        const { color, welcome } = webchatSettingsOf(channel);
        const brand = await brandOption.read(db);
        const hasIcon = await db.first(
          sql`select 1 from brand_pictures where name = 'icon-32.png'`,
        );
        return {
          title: name,
          language,
          welcome,
          color: color === BUILT_IN.color ? (brand.color ?? color) : color,
          brand:
            brand.name === BUILT_IN.name
              ? null
              : {
                  name: brand.name,
                  iconUrl: hasIcon ? `${desk.config.publicUrl}/brand/icon-32.png` : null,
                },
        };
      },
      forSites,
    ),

    route(
      api.tryWebchat,
      async ({ admitted, h }) =>
        h
          .response(tryPage(await tenantOf(db, admitted.tenantId), admitted.channel))
          .type('text/html'),
      forSites,
    ),

    route(
      api.createVisitor,
      async ({ admitted, address }) => {
        await newVisitorsByAddress.spend(subscriberOf(address));
        return { token: issueVisitorToken(desk, admitted.channel) };
      },
      forSites,
    ),

    route(
      api.listVisitorMessages,
      ({ admitted, query, request }) => {
        const gone = new AbortController();
        request.raw.res.once('close', () => gone.abort());
        return awaitPage(desk, admitted, query, gone.signal);
      },
      forVisitors,
    ),

    route(
      api.sendVisitorMessage,
      async ({ admitted, address, body, files }) => {
        await messagesByVisitor.spend(admitted.address);
        for (const file of files)
          await megabytesByAddress.spend(subscriberOf(address), Math.ceil(file.size / MB));
        await desk.files.discard(
          await db.writeInTurn(admitted.tenantId, (tx) =>
            receiveFromVisitor(tx, admitted, body, files),
          ),
        );
        return done;
      },
      forVisitors,
    ),

    route(
      api.sendVisitorReceipt,
      async ({ admitted, body }) => {
        await db.write((tx) => receiveVisitorReceipt(tx, admitted, body.upTo, body.status));
        return done;
      },
      forVisitors,
    ),
  ];
}
