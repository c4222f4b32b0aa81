import type { Outcome } from '../../contract/calls.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import type { Call } from '../../contract/phone-frames.ts';
import { shownName, withoutDigits } from '../../desk/contacts/hidden-numbers.ts';
import { canSee } from '../../desk/tickets/visibility.ts';
import type { Actor } from '../../platform/actor.ts';
import { iso } from '../../platform/clock.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  announcedName,
  changeCall,
  closeCall,
  type LoggedCall,
  type NewCall,
  openCall,
} from '../calls/log.ts';
import { secondsOf } from '../calls/notices.ts';
import { shownCallId } from '../calls/queries.ts';
import type { CallRow, LineRow } from '../tables.ts';

/** Writes one call's log, in order, without ever holding the call up. */
export class Journal {
  /** Known before its row can be seen, so that a live call is never taken for a leftover. */
  id: number | undefined;
  private logged: LoggedCall | undefined;
  private tag: string | null = null;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly platform: Platform) {}

  /** Rejects if the call cannot be logged, and then it must not go on. */
  async open(call: NewCall | Promise<NewCall>): Promise<void> {
    const opening = (async () => {
      const given = await call;
      this.tag = announcedName(given);
      this.logged = await this.platform.db.write(async (tx) => {
        const logged = await openCall(tx, given);
        this.id = logged.row.id;
        return logged;
      });
    })();
    this.turn = opening.catch(() => {});
    await opening;
  }

  note(changes: Partial<CallRow>): void {
    // The phones are shown it before it is written.
    if (this.logged) Object.assign(this.logged.row, changes);
    void this.write((tx, id) => changeCall(tx, id, changes));
  }

  close(outcome: Outcome): Promise<unknown> {
    return this.write((tx, id) => closeCall(tx, id, outcome));
  }

  /** Undefined until it is open. */
  viewFor(
    viewer: Actor,
    line: LineRow | undefined,
    state: Pick<Call, 'status'> & Partial<Call>,
  ): Call | undefined {
    if (!this.logged) return undefined;
    const { row, contact, ticket } = this.logged;
    const ticketId = ticket && canSee(viewer, ticket) ? ticket.id : null;
    const seesNumbers = viewer.permissions.has('contacts.numbers');
    return {
      id: row.id,
      call_id: shownCallId(viewer, row),
      kind: row.kind,
      direction: row.direction,
      outcome: null,
      contactId: contact?.id ?? null,
      contact_name: contact ? shownName(viewer, contact) : null,
      tag: this.tag && !seesNumbers ? withoutDigits(this.tag) : this.tag,
      picture_profile:
        ticketId && contact?.picture_file_key ? `${MEDIA_PATH}/contacts/${contact.id}` : null,
      phone: seesNumbers ? row.number : null,
      ticketId,
      inbox_name: line?.name ?? null,
      whatsapp_instance: line?.kind === 'whatsapp' ? line.id : null,
      active_start_date: row.answered_at === null ? null : iso(row.answered_at),
      duration: secondsOf({ ...row, ended_at: this.platform.clock.now() }),
      transferredBy: null,
      isRecorded: line?.is_recording ?? false,
      dtmf: fromJson(line?.trunk ?? null)?.dtmf ?? 'rtp',
      ...state,
    };
  }

  /** A log that a failed write leaves open is closed later, as a leftover. */
  private write(action: (tx: Tx, id: number) => Promise<void>): Promise<unknown> {
    const { db, log } = this.platform;
    return (this.turn = this.turn
      .then(() => {
        const id = this.logged?.row.id;
        return id === undefined ? undefined : db.write((tx) => action(tx, id));
      })
      .catch((error: unknown) =>
        log.error({ error, callId: this.id }, 'a call could not be logged'),
      ));
  }
}
