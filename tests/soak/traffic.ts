import { setTimeout as pause } from 'node:timers/promises';
import { Dice } from '../../appliance/desk/demo/dice.ts';
import { png } from '../support/samples.ts';
import { QUESTION } from './tenant.ts';

export const PICTURE = png(7, 96, 96);

/** Customers and agents at work, and the ledger of what each of them said. */
export class Traffic {
  /** `{ tenant, channel, address, said, replied, pictures }`, where the lists hold texts in order. */
  conversations = [];
  /** The provider's ids of the sends that were reported as read. */
  read = new Set();
  count = 0;
  /** How many of the next webhooks come twice, and how many pairs the wrong way round. */
  mischief = { duplicate: 0, reorder: 0 };
  private receipts = [];
  private asked = new Set();

  constructor(
    private site,
    private tenants,
  ) {
    for (const { cloud, botLine, id } of tenants) {
      botLine.number.beforeAnswer = ({ to, text }) =>
        text?.body === QUESTION && this.asked.add(`${id} ${to.replace('+', '')}`);
      cloud.number.beforeAnswer = (sent) =>
        cloud.number.sent.length % 4 === 0 && this.receipts.push([cloud.number, sent]);
    }
  }

  /** `mayGoOn` resolves to false when it is time to end. Each worker has its own dice, so the seed decides what it does. */
  async run(seed, mayGoOn) {
    const kinds = ['cloud', 'cloud', 'telegram', 'webchat', 'bot'];
    await Promise.all(
      this.tenants.flatMap((tenant) =>
        kinds.map(async (kind, place) => {
          const worker = {
            tenant,
            place,
            opened: 0,
            dice: new Dice(seed + 1000 * tenant.id + place),
          };
          if (kind === 'bot') return this.talkToBots(worker, mayGoOn);
          while (await mayGoOn()) await this.converse(worker, await this[kind](worker), mayGoOn);
        }),
      ),
    );
  }

  private open(worker, channel, address, deliver) {
    const { tenant } = worker;
    const name = `E${tenant.id}C${worker.place}x${++worker.opened}`;
    const conversation = { tenant, channel, address, name, said: [], replied: [], pictures: 0 };
    const next = () => {
      this.count++;
      conversation.said.push(`${name} diz ${conversation.said.length}`);
      return conversation.said.at(-1);
    };
    this.conversations.push(conversation);
    return Object.assign(conversation, { say: () => deliver(next, conversation) });
  }

  private async post(number, change) {
    const once = () => this.site.insist(() => number.post(this.site.url, change));
    if (this.mischief.duplicate <= 0) return once();
    this.mischief.duplicate--;
    await Promise.all([once(), once()]);
    return once();
  }

  cloud(worker, channel = worker.tenant.cloud) {
    const { number } = channel;
    const phone = `553198${worker.place}${String(worker.opened).padStart(6, '0')}`;
    const isForAgents = channel === worker.tenant.cloud;
    return this.open(worker, channel, phone, async (next, conversation) => {
      const customer = number.customer({ name: conversation.name, phone });
      const isPicture = isForAgents && worker.dice.below(20) === 0;
      if (isPicture) conversation.pictures++;
      const image = isPicture && {
        id: number.addFile(PICTURE, 'image/png'),
        mime_type: 'image/png',
      };
      const change = customer.message(image ? { image: { ...image, caption: next() } } : next());
      if (isForAgents && this.mischief.reorder > 0) {
        this.mischief.reorder--;
        // Meta dates messages to the second, so only then is there anything to sort them by.
        await pause(1000);
        await this.post(number, customer.message(next()));
      }
      await this.post(number, change);
    });
  }

  telegram(worker) {
    const { bot } = worker.tenant.telegram;
    const id = 5_000_000_000 + worker.opened;
    let chat;
    return this.open(worker, worker.tenant.telegram, String(id), (next, { name }) => {
      chat ??= bot.chatWith({ id, first_name: name });
      const { message } = chat.say(next());
      if (this.mischief.duplicate > 0) bot.queue(bot.update({ message }));
    });
  }

  async webchat(worker) {
    const { company, webchat } = worker.tenant;
    const visitor = await this.site.insist(async () => ({
      status: 200,
      body: await company.visitor(webchat),
    }));
    const conversation = this.open(worker, webchat, null, (next, { name }) => {
      const text = next();
      visitor.name = name;
      return this.site.insist(() => visitor.say(text, text));
    });
    return Object.assign(conversation, { visitor });
  }

  private async ticketOf({ tenant, name }) {
    for (const giveUpAt = Date.now() + 120_000; Date.now() < giveUpAt; await pause(200)) {
      const { tickets } = await this.site.insist(() =>
        tenant.admin.get(`/tickets?searchParam=${name}`),
      );
      const ticket = tickets.find(({ contact }) => contact.name === name);
      if (ticket) return ticket;
    }
    throw new Error(`${name} never got a ticket`);
  }

  private async converse({ dice, tenant }, conversation, mayGoOn) {
    await conversation.say();
    const ticket = await this.ticketOf(conversation);
    for (let rounds = 10 + dice.below(40); rounds > 0 && (await mayGoOn()); rounds--) {
      const text = `${conversation.name} ouve ${conversation.replied.length}`;
      conversation.replied.push(text);
      this.count++;
      await Promise.all([
        conversation.say(),
        this.site.insist(() => tenant.admin.reply(ticket, text, { clientId: text })),
        this.reportRead(),
      ]);
    }
  }

  /** The later receipt comes first. */
  private async reportRead() {
    const [number, sent] = this.receipts.shift() ?? [];
    if (!sent) return;
    const customer = number.customer({ phone: sent.to.replace('+', '') });
    for (const status of ['read', 'delivered'])
      await this.post(number, customer.status(sent, status));
    this.read.add(sent.id);
  }

  /** Each customer greets the bot, and answers once its question has reached them. */
  private async talkToBots(worker, mayGoOn) {
    const { id, botLine } = worker.tenant;
    let waiting = [];
    while (await mayGoOn()) {
      const asked = waiting.filter(({ address }) => this.asked.has(`${id} ${address}`));
      waiting = waiting.filter((one) => !asked.includes(one));
      const conversation = this.cloud(worker, botLine);
      waiting.push(conversation);
      for (const each of [conversation, ...asked]) {
        await each.say();
        each.replied.push(each.said.length === 1 ? QUESTION : `Recebi ${each.said[1]}`);
        this.count++;
      }
      await pause(worker.dice.below(400));
    }
  }
}
