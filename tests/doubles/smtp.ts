import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from '../support/eventually.ts';

export const SMTP_PASSWORD = 'senha-do-correio';

/** A real SMTP server on loopback that asks for a password, with the `settings` that reach it. */
export async function startSmtp() {
  const smtp = { inbox: [], refusals: 0 };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _session, done) =>
      password === SMTP_PASSWORD
        ? done(null, { user: 'correio' })
        : done(new Error(`Wrong password ${password}`)),
    onRcptTo: (_address, _session, done) =>
      done(
        smtp.refusals-- > 0
          ? Object.assign(new Error('Try again later'), { responseCode: 451 })
          : undefined,
      ),
    onData: (stream, _session, done) =>
      void simpleParser(stream).then((mail) => done(void smtp.inbox.push(mail))),
  });
  // A client that rejects its certificate hangs up in mid-handshake.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const to = (address) => smtp.inbox.filter((mail) => mail.to.text === address);

  return Object.assign(smtp, {
    settings: {
      host: '127.0.0.1',
      port: server.server.address().port,
      security: 'none',
      user: 'correio',
      password: SMTP_PASSWORD,
      from: 'avisos@example.com',
    },
    to,
    /** Waits for this address's nth email. */
    nth: (address, count) =>
      eventually(() => to(address)[count - 1], `email ${count} to ${address}`),
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}
