import { EventEmitter } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../../../platform/clock.ts';
import { describeError, type Log } from '../../../platform/log.ts';
import { type Address, connectTo, type Handler, type Sip } from './srf.ts';

const RETRY = 2 * SECOND;

/** Keeps a connection to drachtio, and hands it the requests' handlers each time. */
export class Link extends EventEmitter<{ up: []; down: [] }> {
  /** Null while drachtio is away. */
  sip: Sip | null = null;
  trouble = '';
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly address: Address,
    private readonly secret: string,
    private readonly handlers: Record<'invite' | 'register' | 'options', Handler>,
    private readonly log: Log,
  ) {
    super();
    this.setMaxListeners(0);
    this.running = this.run();
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const trouble = await this.serve(signal).catch(describeError);
      if (trouble !== this.trouble && !signal.aborted)
        this.log.warn({ trouble }, 'drachtio is away');
      this.sip = null;
      this.trouble = trouble;
      this.emit('down');
      await pause(RETRY, undefined, { signal }).catch(() => {});
    }
  }

  private async serve(signal: AbortSignal): Promise<string> {
    const onFault = (error: unknown) =>
      this.log.warn({ error }, 'a SIP message could not be handled');
    const { sip, closed, close } = await connectTo(this.address, this.secret, onFault);
    for (const method of ['invite', 'register', 'options'] as const)
      sip[method]((request, responder) => {
        try {
          this.handlers[method](request, responder);
        } catch (error) {
          onFault(error);
          responder.send(400);
        }
      });
    signal.addEventListener('abort', close);
    if (signal.aborted) close();
    this.sip = sip;
    this.trouble = '';
    this.emit('up');
    await closed;
    signal.removeEventListener('abort', close);
    return 'drachtio closed the connection';
  }
}
