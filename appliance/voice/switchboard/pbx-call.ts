import type { Outcome } from '../../contract/calls.ts';
import type { FromPhone } from '../../contract/phone-frames.ts';
import type { Exchange } from './exchange.ts';
import { Journal } from './journal.ts';
import type { Occupation, Phone } from './phone.ts';

/** A call through the user's own PBX, of which we keep only the log that the browser reports. */
export class PbxCall implements Occupation {
  readonly journal: Journal;
  readonly line = undefined;
  readonly weight = 0;
  private isAnswered = false;
  private isOver = false;

  constructor(
    private readonly exchange: Exchange,
    private readonly phone: Phone,
  ) {
    this.journal = new Journal(exchange.platform);
  }

  hear(_phone: Phone, frame: FromPhone): void {
    if (frame.type === 'pbx-ended') this.end(frame.outcome);
    if (frame.type !== 'pbx-answered' || this.isAnswered) return;
    this.isAnswered = true;
    this.journal.note({ status: 'answered', answered_at: this.exchange.platform.clock.now() });
  }

  lose(): void {
    this.end('interrupted');
  }

  end(outcome: Outcome): void {
    if (this.isOver) return;
    this.isOver = true;
    if (this.phone.call === this) this.phone.call = undefined;
    this.exchange.retire(this, this.journal.close(outcome));
  }
}
