import type { BaileysEventEmitter, BaileysEventMap, Contact, WACallEvent } from 'baileys';
import type { WhatsappSettings } from '../../../contract/channel-fields.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import type { ChannelSession, Period } from '../port.ts';
import { savedAmong } from './address-book.ts';
import type { Backlog } from './backlog.ts';
import { ALL_TIME, isWithin, periodToImport } from './import-period.ts';
import { bareJid, bareJids, peerOf } from './jids.ts';
import type { Link } from './link.ts';
import type { Payload } from './payloads.ts';
import { plain } from './plain.ts';
import { Recent } from './recent.ts';
import { Translator } from './translator.ts';

const REMEMBERED_CALLS = 100;

/** Stores what a socket receives. WhatsApp has been told that we have it before we see it. */
export class Inbox {
  private readonly translator: Translator;
  private readonly calls = new Recent(REMEMBERED_CALLS);

  constructor(
    private readonly link: Link,
    private readonly settings: WhatsappSettings & { importPeriod?: Period },
    private readonly session: ChannelSession,
    private readonly log: Log,
    private readonly live: Backlog,
    /** Apart, so that a customer who writes now does not wait for a month of old chats. */
    private readonly history: Backlog,
  ) {
    this.translator = new Translator(link.baileys, link.directory, link.ledger);
  }

  listen(): void {
    const { translator } = this;
    const { socket, directory } = this.link;
    const { ev } = socket;
    withholdChanges(ev);
    // `append` is no less live than `notify`: it is what came while we were away.
    ev.on('messages.upsert', ({ messages }) => {
      for (const message of messages) this.store(() => translator.message(message));
    });
    ev.on('messages.update', (updates) => {
      for (const { key, update } of updates)
        this.store(() => translator.statusOf({ ...update, key }));
    });
    ev.on('message-receipt.update', (updates) => {
      for (const { key, receipt } of updates)
        this.store(() => translator.receipt(key, receipt.readTimestamp ? 'read' : 'delivered'));
    });
    ev.on('lid-mapping.update', ({ lid, pn }) => this.store(async () => linkOf(lid, pn)));
    ev.on('messaging-history.set', (chunk) => this.importHistory(chunk));
    ev.on('contacts.upsert', (contacts) => this.noteContacts(contacts));
    ev.on('contacts.update', (contacts) => this.noteContacts(contacts));
    ev.on('call', (calls) => calls.forEach((call) => void this.reject(call)));
    ev.on('groups.update', (groups) => groups.forEach(({ id }) => directory.forgetGroup(id)));
    ev.on('group-participants.update', ({ id }) => directory.forgetGroup(id));
  }

  private store(translate: () => Promise<Payload[]>, backlog = this.live): void {
    backlog.add(async () => {
      const payloads = await translate();
      if (payloads.length > 0) await this.session.receive(payloads);
    });
  }

  private noteContacts(contacts: readonly Partial<Contact>[]): void {
    const saved = savedAmong(contacts);
    if (saved.length > 0) this.history.add(() => this.link.addressBook.note(saved));
  }

  private importHistory(chunk: BaileysEventMap['messaging-history.set']): void {
    for (const { lid, pn } of chunk.lidPnMappings ?? [])
      this.store(async () => linkOf(lid, pn), this.history);
    this.noteContacts(chunk.contacts);
    const { importPeriod, importDays } = this.settings;
    const wasAskedFor =
      chunk.syncType === this.link.baileys.proto.HistorySync.HistorySyncType.ON_DEMAND;
    const period = wasAskedFor ? ALL_TIME : periodToImport(importPeriod, importDays);
    if (!period) return;

    const names = new Map<string, string>();
    for (const { id, name } of [...chunk.contacts, ...chunk.chats]) {
      const jid = bareJid(id);
      if (jid && name) names.set(jid, name);
    }
    const recent = chunk.messages
      .map((message) => ({ message, seconds: Number(plain(message.messageTimestamp)) }))
      .filter(({ seconds }) => isWithin(period, seconds * SECOND))
      // They come newest first, and a quote or an edit needs what came before it.
      .reverse()
      .sort((a, b) => a.seconds - b.seconds);
    for (const { message } of recent)
      this.store(() => this.translator.message(message, names), this.history);
  }

  private async reject(call: WACallEvent): Promise<void> {
    const { id, from, callerPn } = call;
    const isRinging = call.status === 'offer' && !call.offline && !call.isGroup;
    if (!this.settings.rejectCalls || !isRinging || this.calls.get(id)) return;
    this.calls.set(id, true);
    try {
      await this.link.socket.rejectCall(id, from);
    } catch (error) {
      return this.log.warn({ error }, 'a WhatsApp call was not rejected');
    }
    this.store(async () => [
      { event: 'call', id, jids: await this.link.directory.formsOf(from, callerPn) },
    ]);
  }
}

/**
 * Baileys writes anyone's edit or deletion over a message that it is still holding back. We read
 * them from their own messages instead, which say who made them.
 */
function withholdChanges(events: BaileysEventEmitter): void {
  const emit = events.emit.bind(events);
  events.emit = (event, data) => {
    if (event !== 'messages.update') return emit(event, data);
    const updates = data as BaileysEventMap['messages.update'];
    return emit(
      'messages.update',
      updates.filter(({ update }) => !('message' in update)),
    );
  };
}

function linkOf(lid: string, phone: string): Payload[] {
  const jids = bareJids([lid, phone]);
  return peerOf(jids)?.aliases ? [{ event: 'link', jids }] : [];
}
