import { Client } from '@hapi/nes';
import { eventually } from '../support/eventually.ts';

/** An admin's socket on one server, which connects again whenever it is cut. */
export class Watcher {
  seen = 0;
  foreign = [];
  private last = [];
  private isClosed = false;

  constructor(
    public server,
    public tenant,
  ) {
    this.timer = setInterval(() => void this.keep(), 500);
  }

  private async keep() {
    if (this.client || this.isClosed) return;
    const client = (this.client = new Client(`${this.server.url.replace('http', 'ws')}/live`));
    const drop = () => {
      if (this.client === client) [this.client, this.isOpen] = [undefined, false];
    };
    Object.assign(client, { onError: () => {}, onDisconnect: drop });
    try {
      await client.connect({
        reconnect: false,
        timeout: 5000,
        auth: { headers: this.tenant.admin.headers },
      });
      await client.subscribe('/events', ({ events }) =>
        events.forEach(({ event }) => this.note(event)),
      );
      this.isOpen = true;
    } catch {
      drop();
      await client.disconnect();
    }
  }

  private note(event) {
    const text = JSON.stringify(event);
    this.seen++;
    this.last = [...this.last.slice(-20), text];
    if ([...text.matchAll(/"E(\d+)C\d+x/g)].some(([, id]) => Number(id) !== this.tenant.id))
      this.foreign.push(text);
  }

  hears = (words) =>
    eventually(() => this.last.some((text) => text.includes(words)), `a socket to hear ${words}`);

  /** It stops reading, as a laptop does when its lid is closed. */
  async stall() {
    await eventually(() => this.isOpen, 'a socket to open');
    clearInterval(this.timer);
    this.client._ws._socket.pause();
  }

  close() {
    this.isClosed = true;
    clearInterval(this.timer);
    this.client?._ws?.terminate();
  }
}
