import { DAY, MINUTE, SECOND } from '../../platform/clock.ts';
import type { Cast } from './cast.ts';
import type { Dice } from './dice.ts';
import type { Outline } from './plan.ts';

const NUDGES = [
  'Oi?',
  'Tem alguém aí?',
  'Fico no aguardo',
  'É meio urgente',
  'Conseguem me ajudar hoje?',
];

const scoresOf = (weights: number[]) =>
  weights.map((weight, index) => ({ score: index + 1, weight }));
const [CONTENT, IMPATIENT] = [scoresOf([2, 2, 6, 22, 68]), scoresOf([12, 12, 24, 30, 22])];
const PATIENCE = 5 * MINUTE;

/** What happened in one ticket, all of it before `now`. */
export function invent({ status, startsAt, length }: Outline, cast: Cast, dice: Dice, now: number) {
  const team = dice.weighted(cast.teams);
  const { topic } = team;
  const agent = status === 'pending' ? null : dice.weighted(team.agents);
  const script: string[] = [];
  // Nobody has answered a pending ticket yet.
  if (!agent)
    script.push(
      dice.pick(topic.dialogues)[0] ?? '',
      ...Array.from({ length }, (_, index) => NUDGES[index % NUDGES.length] ?? ''),
    );
  while (script.length < length) script.push(...dice.pick(topic.dialogues));

  const pace = agent?.pace ?? 1;
  const wait = agent ? dice.around(topic.wait * pace * SECOND) : 0;
  let elapsed = wait;
  const offsets = Array.from({ length }, (_, index) =>
    index === 0 ? 0 : (elapsed += dice.around((index === 1 ? 45 : 110) * pace * SECOND)),
  );
  // Some stay open until a technician has called, or a payment has cleared.
  const overnight = dice.chance(7) && startsAt + 2 * DAY < now ? DAY : 0;
  const closing = elapsed + overnight + dice.around(3 * MINUTE);
  const scoring = closing + dice.around(MINUTE);
  const squeeze = Math.min(1, (now - startsAt) / scoring);
  const at = (offset: number) => Math.floor((startsAt + offset * squeeze) / SECOND) * SECOND;

  const isClosed = status === 'closed';
  const isRated = isClosed && length > 1 && dice.chance(45);
  return {
    queueId: team.queueId,
    agent,
    lines: offsets.map((offset, index) => ({
      body: script[index] ?? '',
      by: index % 2 === 1 ? agent : null,
      at: at(offset),
    })),
    createdAt: at(0),
    acceptedAt: agent && at(wait),
    closedAt: isClosed ? at(closing) : null,
    reasonId: isClosed ? dice.pick(team.reasonIds) : null,
    rating: isRated
      ? { score: dice.weighted(wait > PATIENCE ? IMPATIENT : CONTENT).score, at: at(scoring) }
      : null,
    note:
      agent && dice.chance(8)
        ? { body: dice.pick(topic.notes), user_id: agent.id, created_at: at(elapsed) }
        : null,
  };
}

export type Story = ReturnType<typeof invent>;
