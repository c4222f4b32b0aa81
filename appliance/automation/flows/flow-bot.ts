import type { Graph } from '../../contract/flow-graph.ts';
import type { FlowEffect, FlowExit, FlowState } from '../../contract/flows.ts';
import { phoneKey } from '../../desk/contacts/phones.ts';
import { contacts } from '../../desk/contacts/tables.ts';
import { putInLane } from '../../desk/crm/cards.ts';
import type { Desk } from '../../desk/desk.ts';
import { distributeTicket } from '../../desk/distribution/wake.ts';
import { standingOf } from '../../desk/hours/standing.ts';
import { variablesOf } from '../../desk/messages/variables.ts';
import { addTag } from '../../desk/tags/actions.ts';
import { findTicket } from '../../desk/tickets/access.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { StoredFile } from '../../platform/files/store.ts';
import type { Bot, Stage, Turn } from '../bots/bot.ts';
import { closeByBot, handOver, type Destination } from '../bots/handover.ts';
import { setFollowUp } from '../follow-ups/enrolment.ts';
import { writeField } from './contact-fields.ts';
import { findFlow } from './queries.ts';
import { flowFiles, flowVersions } from './tables.ts';
import { playTurn } from './turn.ts';

/** `version` is null for the test number, which gets the draft. */
export type Run = FlowState & { version: number | null };

async function versionFor(db: Reader, { ticket, botId }: Turn<Run>): Promise<number | null> {
  const flow = await findFlow(db, ticket.tenant_id, botId);
  const contact = await db
    .table(contacts, ticket.tenant_id)
    .where({ id: ticket.contact_id })
    .first('number');
  if (contact?.number && phoneKey(contact.number) === flow.test_number) return null;
  if (flow.version === null) throw new Error('The flow has not been published');
  return flow.version;
}

async function graphOf(db: Reader, { ticket, botId }: Turn<Run>, version: number | null) {
  if (version === null) return fromJson((await findFlow(db, ticket.tenant_id, botId)).draft);
  const row = await db
    .table(flowVersions, ticket.tenant_id)
    .where({ flow_id: botId, version })
    .first();
  if (!row) throw new Error(`Version ${version} of the flow is gone`);
  return fromJson(row.graph);
}

/** Each message owns its file. */
async function copyFiles(
  { db, files }: Desk,
  { ticket, botId, made }: Turn<Run>,
  effects: FlowEffect[],
) {
  const copies = new Map<FlowEffect, StoredFile>();
  for (const effect of effects) {
    if (effect.type !== 'say' || !effect.fileId) continue;
    const row = await db
      .table(flowFiles, ticket.tenant_id)
      .where({ flow_id: botId, id: effect.fileId })
      .first();
    const file = row && fileOf(row);
    if (!file) continue;
    const copy = await files.copy(ticket.tenant_id, file);
    made.push(copy);
    copies.set(effect, copy);
  }
  return copies;
}

const FILINGS = { tag: addTag, lane: putInLane, followUp: setFollowUp };

const REASONS: Partial<Record<FlowExit['cause'], Destination['reason']>> = {
  retries: 'retries',
  failure: 'failed',
};

async function leave({ tx, ticket: before }: Stage, { rules }: Graph, { route, cause }: FlowExit) {
  const ticket = await findTicket(tx, before.tenant_id, before.id);
  if (route.to === 'close') {
    await closeByBot(tx, ticket);
    return;
  }
  const moved = await handOver(tx, ticket, {
    ...(route.to === 'queue' ? { queueId: route.queueId } : { userId: route.userId }),
    reason: REASONS[cause],
    toPeople: cause !== 'route',
  });
  if (rules.distribution !== 'none' && !moved.is_bot && moved.user_id === null)
    tx.enqueue(distributeTicket, {
      tenantId: moved.tenant_id,
      ticketId: moved.id,
      mode: rules.distribution,
    });
}

export const flowBot = (desk: Desk): Bot<Run> => ({
  async think(turn) {
    const { db, clock } = desk;
    const { ticket } = turn;
    const version = turn.state ? turn.state.version : await versionFor(db, turn);
    const graph = await graphOf(db, turn, version);
    const { effects, state, exit } = await playTurn(desk, {
      tenantId: ticket.tenant_id,
      graph,
      state: turn.state,
      heard: turn.heard.map(({ body }) => body),
      values: await variablesOf(db, ticket, clock.now()),
      isOpen: (await standingOf(db, ticket.tenant_id, ticket.queue_id, clock.now())).isOpen,
      now: () => clock.now(),
    });
    const copies = await copyFiles(desk, turn, effects);

    return async (stage) => {
      for (const effect of effects) {
        if (effect.type === 'say') {
          const file = copies.get(effect);
          await stage.say({ body: effect.body, buttons: effect.buttons, files: file && [file] });
        } else if (effect.type === 'contact') await writeField(stage.tx, stage.ticket, effect);
        else
          await FILINGS[effect.type](
            stage.tx,
            ticket.tenant_id,
            ticket.contact_id,
            effect.recordId,
          );
      }
      if (exit) await leave(stage, graph, exit);
      return state && { state: { ...state, version }, wakeAt: state.until };
    };
  },
});
