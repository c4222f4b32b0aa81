import { randomUUID } from 'node:crypto';
import { Client, form, ok } from './client.ts';
import { eventually } from './eventually.ts';

export const PASSWORD = 'Segredo123';

export const uniqueEmail = (name) =>
  `${name.normalize('NFD').replace(/\W/g, '').toLowerCase()}.${randomUUID().slice(0, 8)}@example.com`;

/** A signed-in user. */
export class Staff extends Client {
  static async logIn(site, email, password = PASSWORD) {
    const response = await new Client(site).post('/auth/login', { email, password });
    const login = await ok(response);
    const cookie = response.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    return Object.assign(new Staff(site, { authorization: `Bearer ${login.token}` }), {
      id: login.userId,
      email,
      token: login.token,
      login,
      cookie,
    });
  }

  /** For after time has been skipped. */
  async renew() {
    const { token } = await ok(
      this.post('/auth/refresh_token', undefined, { cookie: this.cookie }),
    );
    this.headers = { authorization: `Bearer ${token}` };
  }

  ticket = ({ id }) => ok(this.get(`/tickets/${id}`));
  bodies = async (ticket) => (await this.messages(ticket)).map(({ body }) => body);
  log = async ({ id }) =>
    (await ok(this.get(`/tickets/${id}/logs`))).logs
      .map(({ type }) => type)
      .filter((type) => type !== 'accessed');
  tickets = async (query = '') => (await ok(this.get(`/tickets?${query}`))).tickets;
  messages = async (ticket) => (await ok(this.get(`/messages/${ticket.id}`))).messages;
  accept = (ticket) => this.put(`/tickets/${ticket.id}`, { status: 'open' });
  resolve = (ticket) => this.put(`/tickets/${ticket.id}`, { status: 'closed' });
  transfer = (ticket, queue, user?) =>
    this.put(`/tickets/${ticket.id}`, { queueId: queue?.id, userId: user?.id });
  reply = (ticket, body, fields = {}) => this.post(`/messages/${ticket.id}`, { body, ...fields });

  /** Waits for the live ticket of the contact with this name. */
  ticketOf = (name) =>
    eventually(
      async () => (await this.tickets()).find((ticket) => ticket.contact.name === name),
      `the ticket of ${name}`,
    );

  /** Waits for one of a ticket's messages to pass the check. */
  messageWhere = (ticket, check) =>
    eventually(async () => (await this.messages(ticket)).find(check), `a message where ${check}`);
}

let visitors = 0;

/** Someone in a web chat. */
export class Visitor extends Client {
  static async arrive(site, channel, name?) {
    const base = `/webchat/${channel.webchat.key}`;
    // Each comes from an address of their own, as through a proxy.
    const from = { 'x-forwarded-for': `2001:db8:${(++visitors).toString(16)}::1` };
    const { token } = await ok(new Client(site, from).post(`${base}/visitors`));
    return Object.assign(new Visitor(site, { ...from, authorization: `Bearer ${token}` }), {
      base,
      name,
      token,
    });
  }

  say = (body, clientId = randomUUID()) =>
    this.post(`${this.base}/messages`, { body, clientId, name: this.name });
  upload = (body, ...files) =>
    this.post(
      `${this.base}/messages`,
      form({ body, clientId: randomUUID(), ...(this.name && { name: this.name }) }, ...files),
    );
  messages = async () => (await ok(this.get(`${this.base}/messages`))).messages;
}

/** A company and its admin, with short ways to set a scene through the API. */
export class Company {
  constructor(
    public site,
    public admin: Staff,
  ) {}

  get id() {
    return this.admin.login.tenantId;
  }

  addQueue = (name) => ok(this.admin.post('/queues', { name, color: '#2563eb' }));
  set = (key, enabled = true) =>
    ok(this.admin.put(`/settings/${key}`, { value: enabled ? 'enabled' : 'disabled' }));
  choose = (key, value) => ok(this.admin.put(`/settings/${key}`, { value }));
  automate = ({ id }, messages) => ok(this.admin.put(`/channels/${id}/messages`, messages));
  channel = async ({ id }) =>
    (await ok(this.admin.get('/channels'))).channels.find((channel) => channel.id === id);
  visitor = (channel, name?) => Visitor.arrive(this.site, channel, name);

  async addUser(name, { profile = 'user', queues = [], ...fields } = {}) {
    const email = uniqueEmail(name);
    await ok(
      this.admin.post('/users', {
        name,
        email,
        password: PASSWORD,
        profile,
        queueIds: queues.map(({ id }) => id),
        ...fields,
      }),
    );
    return Staff.logIn(this.site, email);
  }

  addWebchat = (fields = {}) =>
    ok(
      this.admin.post('/channels', {
        type: 'webchat',
        name: `Site ${randomUUID().slice(0, 4)}`,
        ...fields,
      }),
    );

  /** A connected Telegram channel, with its `bot` at the double. */
  async addTelegram(fields = {}) {
    const bot = this.site.telegram.createBot();
    const channel = await ok(
      this.admin.post('/channels', {
        type: 'telegram',
        name: `Telegram ${randomUUID().slice(0, 4)}`,
        token: bot.token,
        ...fields,
      }),
    );
    await eventually(
      async () => (await this.channel(channel)).status === 'connected',
      'the channel to connect',
    );
    return { ...channel, bot };
  }

  /** A connected official WhatsApp channel, with its `number` at the double. */
  async addCloud({ number = this.site.meta.createNumber(), ...fields } = {}) {
    const channel = await ok(
      this.admin.post('/channels', {
        type: 'whatsapp-cloud',
        name: `WhatsApp ${randomUUID().slice(0, 4)}`,
        ...number.fields,
        ...fields,
      }),
    );
    await eventually(
      async () => (await this.channel(channel)).status === 'connected',
      'the channel to connect',
    );
    return { ...channel, number };
  }

  /** A pending ticket from a new visitor, who comes with it as `visitor`. */
  async openTicket(channel, name = `Cliente ${randomUUID().slice(0, 6)}`, text = 'Olá') {
    const visitor = await this.visitor(channel, name);
    await ok(visitor.say(text));
    return { ...(await this.admin.ticketOf(name)), visitor };
  }
}
