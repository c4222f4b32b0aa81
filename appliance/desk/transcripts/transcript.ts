import { setImmediate } from 'node:timers/promises';
import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { Message } from '../../contract/messages.ts';
import type { Actor } from '../../platform/actor.ts';
import type { Reader } from '../../platform/db/reader.ts';
import { sql } from '../../platform/db/sql.ts';
import { fileOf } from '../../platform/files/attachment.ts';
import type { Desk } from '../desk.ts';
import { presentMessage } from '../messages/present.ts';
import { newerMessages } from '../messages/queries.ts';
import { presentTicket, viewsOf } from '../tickets/present.ts';
import type { TicketRow } from '../tickets/tables.ts';
import { readableBy } from '../tickets/visibility.ts';
import { joined, partsOf, pictureOf, stateOf } from './entries.ts';
import { loadFonts } from './fonts.ts';
import { Sheet } from './sheet.ts';
import { wordsIn } from './words.ts';

const BATCH = 200;
/** In milliseconds: how long it works before letting other requests through. */
const TURN = 8;

async function* readableMessages(db: Reader, viewer: Actor, ticket: TicketRow) {
  const where = sql`ticket_id = ${ticket.id} and ${readableBy(viewer, ticket)}`;
  let cursor: string | undefined;
  do {
    const page = await newerMessages(db, where, cursor, BATCH);
    yield* page.rows;
    cursor = page.newerCursor ?? undefined;
  } while (cursor);
}

/** The PDF's bytes, made only as fast as they are read. What can fail early does so before the first. */
export async function transcriptOf(
  desk: Desk,
  viewer: Actor,
  row: TicketRow,
): Promise<AsyncIterable<Buffer | string>> {
  const { db, files, clock } = desk;
  const [view] = await viewsOf(db, viewer.tenantId, [row.id]);
  if (!view) throw new Refusal('ERR_NO_TICKET_FOUND');
  const { protocol, contact, channel, queue, username, createdAt, closedAt, isGroup } =
    presentTicket(viewer, view);
  const { name: company, language, time_zone: timeZone } = await tenantOf(db, viewer.tenantId);
  const words = wordsIn[language];
  const formatter = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(words.locale, { ...options, timeZone });
    return (instant: string | number) => format.format(new Date(instant));
  };
  const dayOf = formatter({ dateStyle: 'long' });
  const timeOf = formatter({ timeStyle: 'short' });
  const momentOf = formatter({ dateStyle: 'medium', timeStyle: 'short' });

  const sheet = new Sheet(await loadFonts(), {
    title: `${words.title} ${protocol}`,
    language: words.locale,
    createdAt: new Date(clock.now()),
    pageLabel: (page) => `${words.page} ${page}`,
  });
  const facts: [string, string][] = [
    [
      words.contact,
      joined(' · ', contact.name, contact.number && `+${contact.number}`, contact.email),
    ],
    [words.channel, channel.name],
    [words.queue, queue?.name ?? ''],
    [words.agent, username ?? ''],
    [words.started, momentOf(createdAt)],
    [words.resolved, closedAt ? momentOf(closedAt) : ''],
    [words.exported, joined(' · ', momentOf(clock.now()), timeZone, viewer.name)],
  ];
  sheet.heading(
    company,
    facts.filter(([, value]) => value),
  );

  function senderOf({ fromMe, origin, senderName }: Message): string {
    if (!fromMe) return (isGroup && senderName) || contact.name;
    return senderName ?? (origin === 'bot' ? words.automatic : company);
  }

  async function* bytes() {
    const { pdf } = sheet;
    const output: NodeJS.ReadableStream = pdf;
    let lastDay: string | undefined;
    let turnStart = performance.now();
    for await (const stored of readableMessages(db, viewer, row)) {
      const message = presentMessage(viewer, stored, row);
      const day = dayOf(message.timestamp);
      if (day !== lastDay) sheet.divider(day);
      lastDay = day;
      sheet.entry({
        sender: senderOf(message),
        fromMe: message.fromMe,
        details: joined(' · ', timeOf(message.timestamp), stateOf(message, words)),
        parts: partsOf(message, await pictureOf(files, fileOf(stored)), words),
      });
      for (let written = output.read(); written; written = output.read()) yield written;
      if (performance.now() - turnStart > TURN) {
        await setImmediate();
        turnStart = performance.now();
      }
    }
    if (!lastDay) sheet.divider(words.empty);
    pdf.end();
    yield* output;
  }
  return bytes();
}
