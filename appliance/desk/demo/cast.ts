import { operatorIn } from '../../accounts/audit/audit.ts';
import { createQueue, listQueues } from '../../accounts/queues/queues.ts';
import { createUser } from '../../accounts/users/actions.ts';
import { listUsers } from '../../accounts/users/queries.ts';
import type { UserRow } from '../../accounts/users/tables.ts';
import { WebchatSettings } from '../../contract/channel-fields.ts';
import type { ChannelType } from '../../contract/channels.ts';
import { toJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { randomToken } from '../../platform/secrets.ts';
import { channels } from '../channels/tables.ts';
import { closingReasons } from '../closing-reasons/reasons.ts';
import { tags } from '../tags/tables.ts';
import { firstNames, surnames, tagNames, topics, type Topic } from './words.ts';

export interface Team {
  topic: Topic;
  queueId: number;
  weight: number;
  agents: Agent[];
  reasonIds: number[];
}

/** Nobody works quite like a colleague. */
export interface Agent extends Pick<UserRow, 'id' | 'name'> {
  /** Their share of the queue's tickets. */
  weight: number;
  /** How long they take, against the usual. */
  pace: number;
}

export interface Cast {
  teams: Team[];
  channels: { id: number; weight: number }[];
  tags: { id: number; percent: number }[];
}

const SEATS = [
  { weight: 3, pace: 0.8 },
  { weight: 2, pace: 1.3 },
];
/** A company with this many tickets has ten queues, and with its admin fifty users. */
export const LARGE = 50_000;

const BRANCHES = ['', ' Norte', ' Sul'];
const LARGE_QUEUES = 10;

function queuesOf(isLarge: boolean) {
  if (!isLarge) return topics.map((topic) => ({ topic, name: topic.queue, seats: SEATS }));
  return BRANCHES.flatMap((branch) =>
    topics.map((topic) => ({ topic, name: topic.queue + branch })),
  )
    .slice(0, LARGE_QUEUES)
    .map((queue, index) => ({
      ...queue,
      seats: [...SEATS, ...SEATS, ...SEATS].slice(0, index === LARGE_QUEUES - 1 ? 4 : 5),
    }));
}

const CHANNELS: [ChannelType, string, number][] = [
  ['webchat', 'Chat do site (demonstração)', 25],
  ['telegram', 'Telegram (demonstração)', 12],
  ['whatsapp', 'WhatsApp (demonstração)', 63],
];

async function demoChannel(
  tx: Tx,
  tenantId: number,
  type: ChannelType,
  name: string,
): Promise<number> {
  const channel =
    (await tx.table(channels, tenantId).where({ type, is_demo: true }).first()) ??
    (await tx.insert(channels, {
      tenant_id: tenantId,
      name,
      type,
      key: randomToken(18),
      settings: toJson(type === 'webchat' ? WebchatSettings.parse({}) : {}),
      secrets: '',
      status: 'disconnected',
      problem: 'demo',
      is_demo: true,
      created_at: tx.now,
      updated_at: tx.now,
    }));
  return channel.id;
}

/** Finds or makes the demo's queues, agents and channels. The agents have no password, so nobody can log in as one. */
export async function assembleCast(tx: Tx, tenantId: number, isLarge: boolean): Promise<Cast> {
  const author = operatorIn(tenantId);
  const [queues, users] = [await listQueues(tx, tenantId), await listUsers(tx, tenantId)];
  const cast: Cast = { teams: [], channels: [], tags: [] };
  let seat = 0;
  for (const { topic, name: queueName, seats } of queuesOf(isLarge)) {
    const queue =
      queues.find(({ name }) => name === queueName) ??
      (await createQueue(tx, author, {
        name: queueName,
        color: topic.color,
        isActive: true,
        distribution: null,
      }));
    const agents: Agent[] = [];
    for (const manner of seats) {
      seat++;
      const agent = {
        // Each time round the lists, it starts one further on.
        name: `${firstNames[(seat * 5 + (seat >> 3)) % firstNames.length]} ${surnames[(seat * 6 + (seat >> 3)) % surnames.length]}`,
        email: `atendente${seat}@demo.example`,
      };
      const { id, name } =
        users.find(({ email }) => email === agent.email) ??
        (await createUser(tx, author, {
          ...agent,
          profile: 'user',
          queueIds: [queue.id],
          whatsappIds: [],
          ignoreWallet: false,
        }));
      agents.push({ id, name, ...manner });
    }
    const reasonIds: number[] = [];
    for (const name of topic.reasons) {
      const known = { tenant_id: tenantId, name, deleted_at: null };
      const reason =
        (await tx.table(closingReasons, tenantId).where(known).first()) ??
        (await tx.insert(closingReasons, {
          ...known,
          color: topic.color,
          queue_ids: toJson([queue.id]),
        }));
      reasonIds.push(reason.id);
    }
    cast.teams.push({ topic, queueId: queue.id, weight: topic.weight, agents, reasonIds });
  }
  for (const [type, name, weight] of CHANNELS)
    cast.channels.push({ id: await demoChannel(tx, tenantId, type, name), weight });
  for (const { name, color, percent } of tagNames) {
    const tag =
      (await tx.table(tags, tenantId).where({ name }).first()) ??
      (await tx.insert(tags, { tenant_id: tenantId, name, color }));
    cast.tags.push({ id: tag.id, percent });
  }
  return cast;
}
