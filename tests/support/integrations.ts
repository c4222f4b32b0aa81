import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from 'vitest';
import { startServices } from '../doubles/service.ts';
import { TestAppliance } from './appliance.ts';
import { ok } from './client.ts';
import { eventually } from './eventually.ts';
import { hostedAt } from './hosted.ts';

/** An appliance whose hosted services, and any address on loopback, lead to `app.services`. */
export function useServices() {
  const app = new TestAppliance();
  beforeAll(async () => {
    app.services = await startServices();
    app.options = { env: { ...hostedAt(app.services.url), BALCAO_OUTBOUND_ALLOW: '127.0.0.1' } };
    await app.start(app.options);
  });
  afterAll(() => app.stop().finally(() => app.services.stop()));
  return app;
}

/** A company whose `bot` queue is answered by an integration with these fields, with a queue for people and one for errors. */
export async function withIntegration(app, fields, company?) {
  company ??= await app.company();
  const { admin } = company;
  const name = (prefix) => `${prefix} ${randomUUID().slice(0, 4)}`;
  const [people, errors] = [
    await company.addQueue(name('Pessoas')),
    await company.addQueue(name('Erros')),
  ];
  const settings = {
    name: name('Robô'),
    transferQueueId: people.id,
    errorQueueId: errors.id,
    ...fields,
  };
  const integration = await ok(admin.post('/integrations', settings));
  const bot = await ok(
    admin.post('/queues', { name: name('Robô'), integrationId: integration.id }),
  );
  const channel = await company.addWebchat({ queueId: bot.id });
  const saved = async () =>
    (await ok(admin.get('/integrations'))).integrations.find(({ id }) => id === integration.id);

  /** A visitor who has said `first`. `hear(n)` waits for the next n messages to them. */
  async function arrive(first = 'Olá', customer?) {
    const ticket = await company.openTicket(channel, customer, first);
    let seen = 0;
    const said = async () => (await ticket.visitor.messages()).filter(({ fromMe }) => !fromMe);
    async function hear(count = 1) {
      const all = await eventually(
        () => said().then((messages) => messages.length >= seen + count && messages),
        `${count} more messages`,
      );
      return all.slice(seen, (seen += count));
    }
    return {
      ticket,
      said,
      hear,
      say: (words) => ok(ticket.visitor.say(words)),
      ask: async (words, count = 1) =>
        (await ok(ticket.visitor.say(words))) && (await hear(count)).map(({ body }) => body),
      /** Waits until no bot has the ticket. */
      released: () =>
        eventually(
          () => admin.ticket(ticket).then((now) => !now.isBot && now),
          'the bot to let go',
        ),
    };
  }
  return { company, admin, people, errors, bot, channel, integration, settings, saved, arrive };
}

/** The service's next calls hang until `release`. */
export function held(mount, calls = 1) {
  let release;
  const until = new Promise((resolve) => (release = resolve));
  mount.fail(...Array.from({ length: calls }, () => ({ until })));
  return { release };
}
