import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startMeta } from '../doubles/meta.ts';
import { startTelegram } from '../doubles/telegram.ts';
import { Client, ok, outcome } from '../support/client.ts';
import { Staff } from '../support/company.ts';
import { freshEnvironment, onPostgres } from '../support/environment.ts';
import { eventually } from '../support/eventually.ts';
import { freePort, runSql } from '../support/postgres.ts';
import { balcao, ServerProcess } from '../support/process.ts';
import { scratch } from '../support/releases.ts';
import { png } from '../support/samples.ts';
import { startSeaweed } from '../support/seaweed.ts';
import { watch } from '../support/socket.ts';

if (!onPostgres)
  test('several processes are refused with SQLite', async () => {
    const { code, stderr } = await balcao(
      { ...(await freshEnvironment()), BALCAO_PROCESSES: '2' },
      ['serve'],
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('needs PostgreSQL')]);
  });

const RATE = 1200;

/** More than a lease lasts. */
const CLOCK_AHEAD = '--import=data:text/javascript,Date.now=((now)=>()=>now()+25000)(Date.now)';

if (onPostgres)
  describe('two hosts, with their own data folders and clocks', () => {
    let seaweed, telegram, meta, env, a, b, company, other;
    const rows = async (text) => (await runSql(env.BALCAO_DATABASE_URL, text)).rows;
    const at = (site, user) => Object.assign(new Staff(site, user.headers), { id: user.id });
    const owners = async () =>
      (await rows('select holder from channel_leases order by channel_id')).map(({ holder }) =>
        [a, b].find(({ child }) => holder.includes(` ${child.pid} `)),
      );

    beforeAll(async () => {
      [seaweed, telegram, meta] = await Promise.all([startSeaweed(), startTelegram(), startMeta()]);
      env = {
        ...(await freshEnvironment()),
        ...seaweed.envFor('cluster'),
        BALCAO_API_RATE: String(RATE),
      };
      a = await new ServerProcess(env, telegram, meta).start();
      company = await a.company();
      other = await a.company('Rede Ipê');
    }, 120_000);
    afterAll(async () => {
      await Promise.all([a, b].map((server) => server?.stop('SIGKILL')));
      await Promise.all([seaweed, telegram, meta].map((one) => one?.stop()));
    });

    let bots;

    test('the second joins only with the same key and files, and is handed half the channels', async () => {
      bots = [(await company.addTelegram()).bot, (await company.addTelegram()).bot];
      const home = `${env.BALCAO_HOME}-b`;
      const own = {
        BALCAO_HOME: home,
        BALCAO_PUBLIC_URL: a.url,
        BALCAO_PORT: String(await freePort()),
      };
      const second = (more) => new ServerProcess({ ...env, ...own, ...more }, telegram, meta);
      await expect(second().start()).rejects.toThrow('has another key');
      rmSync(home, { recursive: true });
      cpSync(join(env.BALCAO_HOME, 'keys'), join(home, 'keys'), { recursive: true });
      await expect(second({ BALCAO_S3_BUCKET: '' }).start()).rejects.toThrow(
        'keeps its files elsewhere',
      );
      b = await second({
        NODE_OPTIONS: CLOCK_AHEAD,
        BALCAO_BACKUP_AT: '03:00',
        BALCAO_BACKUP_COMMAND: 'touch "$1.copied"',
      }).start();
      await expect.poll(async () => new Set(await owners())).toEqual(new Set([a, b]));

      // Only the host that has a schedule makes the backups.
      const { backups } = await eventually(async () => {
        const listed = JSON.parse((await balcao(b.env, ['backup', 'list', '--json'])).stdout);
        return listed.backups.length > 0 && listed;
      });
      await expect.poll(() => existsSync(`${backups[0].file}.copied`)).toBe(true);
      expect(existsSync(join(env.BALCAO_HOME, 'backups'))).toBe(false);
    });

    test('a frozen owner loses its channel, and sends nothing twice when it wakes', async () => {
      const bot = bots[(await owners()).indexOf(b)];
      const chat = bot.chatWith({ first_name: 'Marta' });
      chat.say('oi');
      const { admin } = company;
      const ticket = await admin.ticketOf('Marta');
      bot.fail('sendMessage', { hang: true });
      for (const body of ['um', 'dois']) await ok(admin.reply(ticket, body));
      await eventually(() => bot.sent.length === 1);

      // To the others this is a host that vanished: its process still exists, and its sockets are open.
      b.child.kill('SIGSTOP');
      chat.say('ainda aí?');
      await eventually(() => bot.sent.length === 2, 'the channel to move');
      expect(await owners()).toEqual([a, a]);
      b.child.kill('SIGCONT');
      await ok(at(b, admin).reply(ticket, 'três'));
      await expect
        .poll(async () =>
          Object.fromEntries(
            (await rows('select body, status from messages')).map(({ body, status }) => [
              body,
              status,
            ]),
          ),
        )
        .toEqual({
          oi: 'received',
          um: 'unconfirmed',
          dois: 'sent',
          'ainda aí?': 'received',
          três: 'sent',
        });
      expect(bot.sent.map(({ text }) => text)).toEqual(['um', 'dois', 'três']);
      await expect.poll(async () => new Set(await owners())).toEqual(new Set([a, b]));
    });

    test('events, files, imports and web chat cross from one to the other', async () => {
      const [here, there] = [company.admin, at(b, company.admin)];
      const socket = await watch(there);
      onTestFinished(() => socket.close());
      const ticket = await company.openTicket(await company.addWebchat(), 'Davi', 'Olá daqui');
      await socket.next(({ message }) => message?.body === 'Olá daqui');

      const { visitor } = ticket;
      await ok(visitor.upload('', { name: 'foto.png', content: png(3) }));
      const { media } = await there.messageWhere(ticket, (message) => message.media);
      expect((await there.get(media.url)).bytes).toEqual(png(3));

      const { version } = await ok(visitor.get(`${visitor.base}/messages`));
      const waiting = new Client(b, visitor.headers).get(
        `${visitor.base}/messages?seen=${version}`,
      );
      await ok(here.reply(ticket, 'Pois não'));
      expect((await ok(waiting)).messages.map(({ body }) => body)).toContain('Pois não');

      const sheet = new FormData();
      sheet.append('file', new Blob(['nome;numero\nBia;31988880001\n']), 'contatos.csv');
      const { id } = await ok(here.post('/contacts/import', sheet));
      await expect
        .poll(() => ok(there.get(`/contacts/imports/${id}`)))
        .toMatchObject({ status: 'done', created: 1 });
    });

    test('presence, a logout and the limits hold on both', async () => {
      const bruna = await company.addUser('Bruna');
      const presence = async () =>
        (
          await rows(
            `select online_until - last_online_at as lasts, last_online_at from users where id = ${bruna.id}`,
          )
        )[0];
      const here = await watch(bruna);
      await eventually(async () => (await presence()).last_online_at);
      const there = await watch(at(b, bruna));
      // The second host's clock shows which of them wrote last.
      await eventually(async () => (await presence()).last_online_at > Date.now());
      const before = await presence();
      await here.close();
      await expect
        .poll(async () => {
          const now = await presence();
          return now.last_online_at > before.last_online_at && now.lasts;
        })
        .toBe(before.lasts);

      await ok(bruna.post('/auth/logout'));
      expect(await outcome(at(b, bruna).get('/tickets'))).toBe('401 ERR_SESSION_EXPIRED');
      await eventually(() => there.closed);

      const guess = (site) =>
        outcome(
          new Client(site).post('/auth/login', { email: bruna.email, password: 'Errada123' }),
        );
      const guesses = await Promise.all(
        [a, b].flatMap((site) => Array.from({ length: 8 }, () => guess(site))),
      );
      expect(guesses.filter((each) => each.startsWith('429'))).toHaveLength(6);

      const caio = await company.addUser('Caio');
      const counted = async (spent) =>
        (await rows(`select from rate_counts where spent = ${spent}`)).length > 0;
      await Promise.all(Array.from({ length: RATE - 1 }, () => ok(caio.get('/queues'))));
      await eventually(() => counted(RATE - 1));
      await ok(at(b, caio).get('/queues'));
      await eventually(() => counted(RATE));
      let answered = 0;
      await eventually(
        async () => (await at(b, caio).get('/queues')).status === 429 || !++answered,
      );
      expect(answered).toBeLessThan(RATE / 10);
    });

    test("one company's flood does not hold up another's replies", async () => {
      const [flooded, calm] = [await company.addCloud(), await other.addCloud()];
      await calm.number.post(a.url, calm.number.customer({ name: 'Eva' }).message('oi'));
      const ticket = await other.admin.ticketOf('Eva');

      // Every write of the flooded company waits for this lock, so its backlog cannot drain.
      const blocker = new pg.Client(env.BALCAO_DATABASE_URL);
      await blocker.connect();
      onTestFinished(() => blocker.end());
      await blocker.query(
        `begin; select from event_counters where tenant_id = ${company.id} for update`,
      );
      let stored = 0;
      const flood = Array.from({ length: 100 }, async (_, index) => {
        const change = flooded.number
          .customer({ name: 'Enchente', phone: `55319777${10_000 + index}` })
          .message('oi');
        if ((await flooded.number.post([a, b][index % 2].url, change)) === 200) stored++;
      });
      await eventually(
        async () =>
          (
            await rows(
              "select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()",
            )
          ).length >= 8,
      );

      for (const site of [a, b]) await ok(at(site, other.admin).reply(ticket, 'já vou'));
      await expect.poll(() => calm.number.sent).toHaveLength(2);
      expect(stored).toBe(0);
      await blocker.query('rollback');
      await Promise.all(flood);
      expect(stored).toBe(100);
    });

    test('each takes the lock that bars a restore again, after the database has dropped it', async () => {
      const locks = async () =>
        (
          await rows(
            "select pid from pg_locks l join pg_database d on d.oid = l.database where locktype = 'advisory' and mode = 'ShareLock' and datname = current_database()",
          )
        ).map(({ pid }) => pid);
      const before = await locks();
      await rows(
        'select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
      );
      await expect
        .poll(async () => (await locks()).filter((pid) => !before.includes(pid)))
        .toHaveLength(2);
    });
  });

if (onPostgres)
  test('under pm2 two processes share a port, and one that is killed is replaced', async () => {
    const env = {
      ...(await freshEnvironment()),
      BALCAO_HOME: scratch(),
      BALCAO_PORT: String(await freePort()),
      BALCAO_PROCESSES: '2',
    };
    const pids = async () =>
      (await runSql(env.BALCAO_DATABASE_URL, 'select pid from processes')).rows.map(
        ({ pid }) => pid,
      );
    onTestFinished(() => balcao(env, ['stop']));
    expect((await balcao(env, ['start'])).code).toBe(0);
    await expect.poll(pids).toHaveLength(2);
    const [killed] = await pids();
    process.kill(killed, 'SIGKILL');
    await expect.poll(pids).toHaveLength(3);
    await eventually(() =>
      fetch(`http://127.0.0.1:${env.BALCAO_PORT}/health`).then(
        (answer) => answer.ok,
        () => false,
      ),
    );
    expect((await balcao(env, ['stop'])).code).toBe(0);
    // The others left by themselves, having finished their work.
    expect(await pids()).toEqual([killed]);
  }, 120_000);
