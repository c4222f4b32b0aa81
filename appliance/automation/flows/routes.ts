import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { invalidInput, Refusal } from '../../contract/errors.ts';
import { done } from '../../contract/fields.ts';
import { exported, exportFlow } from '../../contract/flow-file.ts';
import { siteOf } from '../../contract/flow-url.ts';
import * as startApi from '../../contract/flow-starts.ts';
import * as api from '../../contract/flows.ts';
import * as keywordApi from '../../contract/keywords.ts';
import { conversationFor } from '../../desk/contacts/conversations.ts';
import { accessContact } from '../../desk/contacts/queries.ts';
import { wayTo } from '../../desk/contacts/reach.ts';
import type { Desk } from '../../desk/desk.ts';
import { lockVisibleTicket } from '../../desk/tickets/access.ts';
import { presentTicket, viewsOf } from '../../desk/tickets/present.ts';
import { route } from '../../platform/http/route.ts';
import { createFlow, deleteFlow, updateFlow } from './actions.ts';
import { duplicateFlow } from './duplicate.ts';
import { addFile } from './files.ts';
import { deleteKeyword, presentKeyword, saveKeyword } from './keywords.ts';
import { choicesOf, findFlow, listFlows, presentFile, showDraft, showFlow } from './queries.ts';
import { headerOwner } from './request.ts';
import { simulate } from './simulation.ts';
import { openWithFlow, transferToFlow } from './start.ts';
import { keywords } from './tables.ts';
import { listVersions, publishFlow, saveDraft } from './versions.ts';

export function flowRoutes(desk: Desk) {
  const { db, secrets } = desk;
  return [
    route(api.listFlows, async ({ actor }) => ({ flows: await listFlows(db, actor.tenantId) })),
    route(api.listFlowChoices, ({ actor }) => choicesOf(db, actor.tenantId)),
    route(api.getFlow, ({ actor, params }) => showDraft(db, actor.tenantId, params.id)),

    route(api.createFlow, async (call) => {
      const flow = await db.write((tx) => createFlow(tx, authorOf(call), call.body));
      return showDraft(db, flow.tenant_id, flow.id);
    }),

    route(api.updateFlow, async (call) => {
      const flow = await db.write((tx) =>
        updateFlow(tx, authorOf(call), call.params.id, call.body),
      );
      return showFlow(db, flow.tenant_id, flow.id);
    }),

    route(api.deleteFlow, async (call) => {
      await db.write((tx) => deleteFlow(tx, authorOf(call), call.params.id));
      return done;
    }),

    route(api.duplicateFlow, async (call) => {
      const flow = await duplicateFlow(desk, authorOf(call), call.params.id, call.body.name);
      return showDraft(db, flow.tenant_id, flow.id);
    }),

    route(exportFlow, async (call) => {
      const { actor, params, body } = call;
      const flow = await showDraft(db, actor.tenantId, params.id);
      await db.write((tx) => audit(tx, authorOf(call), 'flow.exported', flow.id));
      const graph = body.graph ?? flow.graph;
      return exported({ ...flow, graph }, await choicesOf(db, actor.tenantId));
    }),

    route(api.saveDraft, async ({ actor, params, body }) => {
      const { revision } = await db.write((tx) => saveDraft(tx, actor.tenantId, params.id, body));
      return { ...(await showFlow(db, actor.tenantId, params.id)), revision };
    }),

    route(api.publishFlow, async (call) => {
      const { actor, params, body } = call;
      await db.write((tx) => publishFlow(tx, authorOf(call), actor.name, params.id, body.revision));
      return showFlow(db, actor.tenantId, params.id);
    }),

    route(api.listVersions, async ({ actor, params }) => ({
      versions: await listVersions(db, await findFlow(db, actor.tenantId, params.id)),
    })),

    route(api.addFlowFile, async ({ actor, params, files: [file] }) => {
      await findFlow(db, actor.tenantId, params.id);
      if (!file) throw invalidInput([{ path: 'file', code: 'custom', message: 'Send one file' }]);
      return presentFile(await db.write((tx) => addFile(tx, actor.tenantId, params.id, file)));
    }),

    route(api.sealHeader, ({ actor, body }) => ({
      sealed: secrets.seal(headerOwner(actor.tenantId, body.url), body.value),
      sealedFor: siteOf(body.url),
    })),

    route(api.simulateFlow, async ({ actor, params, body }) => {
      await findFlow(db, actor.tenantId, params.id);
      return simulate(desk, actor, body);
    }),
  ];
}

export function startRoutes(desk: Desk) {
  const { db, providers } = desk;
  return [
    route(startApi.listOfferedFlows, async ({ actor }) => {
      const live = (await listFlows(db, actor.tenantId)).filter(
        (flow) => flow.isActive && flow.version,
      );
      const offered = (way: 'availableForTransfer' | 'availableInCrm') =>
        live.filter((flow) => flow[way]).map(({ id, name }) => ({ id, name }));
      return { transfer: offered('availableForTransfer'), crm: offered('availableInCrm') };
    }),

    route(startApi.transferToBot, ({ actor, params, body }) =>
      db.write(async (tx) => {
        const ticket = await lockVisibleTicket(tx, actor, params.id);
        await transferToFlow(tx, providers, actor, ticket, body.chatFlowId);
        const [view] = await viewsOf(tx, actor.tenantId, [ticket.id]);
        if (!view) throw new Refusal('ERR_NO_TICKET_FOUND');
        return presentTicket(actor, view);
      }),
    ),

    route(startApi.startFlow, async ({ actor, params, body }) => {
      await findFlow(db, actor.tenantId, body.chatFlowId);
      const contact = await accessContact(db, actor, params.id);
      const { channel, address } = await wayTo(desk, actor, contact, body.whatsappId);
      const ticket = await db.write(async (tx) => {
        const conversation = await conversationFor(tx, channel, contact.id, address);
        return openWithFlow(tx, providers, actor, conversation, body.chatFlowId);
      });
      return { ticketId: ticket.id };
    }),
  ];
}

export const keywordRoutes = ({ db }: Desk) => [
  route(keywordApi.listKeywords, async ({ actor }) => ({
    keywords: (await db.table(keywords, actor.tenantId).orderBy('id')).map(presentKeyword),
  })),
  route(keywordApi.createKeyword, async (call) =>
    presentKeyword(await db.write((tx) => saveKeyword(tx, authorOf(call), null, call.body))),
  ),
  route(keywordApi.replaceKeyword, async (call) =>
    presentKeyword(
      await db.write((tx) => saveKeyword(tx, authorOf(call), call.params.id, call.body)),
    ),
  ),
  route(keywordApi.deleteKeyword, async (call) => {
    await db.write((tx) => deleteKeyword(tx, authorOf(call), call.params.id));
    return done;
  }),
];
