import { calls } from '../../appliance/voice/tables.ts';
import { ok } from './client.ts';

/** A line that is off, and a recorded call on it, written directly since nobody is there to answer one. */
export async function furnishVoice({ admin, id, site }, label, { contact, ticket }) {
  const line = await ok(
    admin.post('/call-lines', {
      kind: 'whatsapp',
      name: label,
      status: 'inactive',
      secret: `token-${id}`,
    }),
  );
  const file = await site.platform.files.save(id, [Buffer.from(label)], {
    name: 'call.wav',
    mimeType: 'audio/wav',
    maxBytes: 100,
  });
  const call = await site.db.write((tx) =>
    tx.insert(calls, {
      tenant_id: id,
      kind: 'whatsapp',
      direction: 'incoming',
      status: 'ended',
      outcome: 'completed',
      line_id: line.id,
      contact_id: contact,
      ticket_id: ticket,
      started_at: tx.now,
      answered_at: tx.now,
      ended_at: tx.now,
      recording_file_key: file.key,
      recording_size: file.size,
    }),
  );
  return { callLine: line.id, call: call.id };
}
