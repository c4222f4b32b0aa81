import type { Outcome } from '../../contract/calls.ts';
import { MEDIA_PATH } from '../../contract/files.ts';
import type { Call } from '../../contract/phone-frames.ts';
import { shownName } from '../../desk/contacts/hidden-numbers.ts';
import { canSee } from '../../desk/tickets/visibility.ts';
import type { Actor } from '../../platform/actor.ts';
import { fromJson } from '../../platform/db/json.ts';
import type { Tx } from '../../platform/db/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeCall, closeCall, type LoggedCall, type NewCall, openCall } from '../calls/log.ts';
import type { CallRow, LineRow } from '../tables.ts';

/** Writes one call's log, in order, without ever holding the call up. */
export class Journal {
  /** Known before its row can be seen, so that a live call is never taken for a leftover. */
  id: number | undefined;
  private logged: LoggedCall | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly platform: Platform) {}

  /** Rejects if the call cannot be logged, and then it must not go on. */
  async open(call: NewCall | Promise<NewCall>): Promise<void> {
    const opening = (async () => {
      const given = await call;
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
    return {
      id: row.id,
      kind: row.kind,
      direction: row.direction,
      outcome: null,
      contactId: contact?.id ?? null,
      contact_name: contact ? shownName(viewer, contact) : null,
      picture_profile:
        ticketId && contact?.picture_file_key ? `${MEDIA_PATH}/contacts/${contact.id}` : null,
      phone: viewer.permissions.has('contacts.numbers') ? row.number : null,
      ticketId,
      inbox_name: line?.name ?? null,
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
