import { Readable } from 'node:stream';
import { audit, authorOf } from '../../accounts/audit/audit.ts';
import { getTranscript, getTranscriptFile } from '../../contract/transcripts.ts';
import { route, type Context, type Route } from '../../platform/http/route.ts';
import { sendDownload } from '../../platform/http/send-file.ts';
import type { Desk } from '../desk.ts';
import { requireAbility } from '../tickets/abilities.ts';
import { accessTicket } from '../tickets/access.ts';

type Request = Context<typeof getTranscript | typeof getTranscriptFile, undefined>;

export function transcriptRoutes(desk: Desk): Route[] {
  async function send(request: Request) {
    const { actor, params, h } = request;
    const ticket = await accessTicket(desk.db, actor, params.ticketId);
    requireAbility(actor, ticket, 'read');
    // pdfkit is large, and many servers never need it.
    const { transcriptOf } = await import('./transcript.ts');
    const content = await transcriptOf(desk, actor, ticket);
    await desk.db.write((tx) =>
      audit(tx, authorOf(request), 'ticket.exported', ticket.id, { format: 'pdf' }),
    );
    return sendDownload(
      h,
      `${ticket.protocol}.pdf`,
      getTranscript.reply,
      Readable.from(content, { objectMode: false }),
    );
  }

  return [route(getTranscript, send), route(getTranscriptFile, send, { acceptsCookie: true })];
}
