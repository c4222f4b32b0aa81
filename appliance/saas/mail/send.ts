import { brandOption } from '../../accounts/brand.ts';
import type { Smtp } from '../../contract/site-admin.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { fromJson, toJson, type Json } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import { defineJob, worker } from '../../platform/jobs/job.ts';
import { describeError, hiding } from '../../platform/log.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Secrets } from '../../platform/secrets.ts';
import { smtpOption } from '../site/options.ts';
import { mainShadeOf } from '../site/palette.ts';
import { pictureNamed } from '../site/pictures.ts';
import { htmlOf, textOf } from './layout.ts';
import type { Letter } from './letters.ts';

const PATIENCE = 15 * SECOND;

export interface Mail extends Letter {
  to: string;
}

/** One attempt. What it throws does not hold the password. */
export async function sendMail(
  { db, outbound }: Platform,
  smtp: Smtp,
  password: string | null,
  mail: Mail,
): Promise<void> {
  const [address] = await outbound.vet(new URL(`http://${smtp.host}`));
  const { createTransport } = await import('nodemailer');
  const { name, color } = await brandOption.read(db);
  const logo = await pictureNamed(db, 'logo.png');
  const content = logo ?? (await pictureNamed(db, 'icon-96.png'));
  const transport = createTransport({
    // It connects to what was vetted, and checks the certificate against the name.
    host: address,
    tls: { servername: smtp.host === address ? undefined : smtp.host },
    port: smtp.port,
    secure: smtp.security === 'tls',
    requireTLS: smtp.security === 'starttls',
    ignoreTLS: smtp.security === 'none',
    auth: smtp.user ? { user: smtp.user, pass: password ?? '' } : undefined,
    connectionTimeout: PATIENCE,
    greetingTimeout: PATIENCE,
    socketTimeout: PATIENCE,
  });
  try {
    await transport.sendMail({
      from: { name, address: smtp.from },
      to: { name: '', address: mail.to },
      subject: mail.subject,
      text: textOf(mail),
      html: htmlOf(mail, {
        name,
        color: mainShadeOf(color),
        picture: content ? { cid: 'brand', isLogo: Boolean(logo) } : null,
      }),
      attachments: content ? [{ cid: 'brand', filename: 'logo.png', content }] : [],
    });
  } catch (error) {
    const words = describeError(error);
    // The cause is left out, since a server may repeat the password in it.
    // oxlint-disable-next-line preserve-caught-error
    throw new Error(hiding([password], words).slice(0, 300));
  }
}

/** Its payload is sealed, since it may hold a code or a link that opens an account. */
const deliverMail = defineJob<string>('mail.send', {
  attempts: 6,
  backOff: { first: 5 * SECOND, longest: 5 * MINUTE },
  concurrency: 4,
});

/** Does nothing on a platform without a mail server. */
export async function queueMail(tx: Tx, secrets: Secrets, mail: Mail): Promise<void> {
  if (await smtpOption.read(tx)) tx.enqueue(deliverMail, secrets.seal('mail', toJson(mail)));
}

export const mailWorker = (platform: Platform) =>
  worker(deliverMail, {
    async run(sealed) {
      const { db, secrets } = platform;
      const text: Json<Mail> | null = secrets.open('mail', sealed);
      const smtp = await smtpOption.read(db);
      if (!smtp || !text) return;
      const failure = await sendMail(
        platform,
        smtp,
        await smtpOption.secret(db, secrets),
        fromJson(text),
      ).then(() => null, describeError);
      if (failure !== smtp.failure)
        await db.write(async (tx) => {
          const now = await smtpOption.read(tx);
          if (now) await smtpOption.save(tx, null, { ...now, failure });
        });
      if (failure) throw new Error(failure);
    },
  });
