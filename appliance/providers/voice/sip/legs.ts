import type { Dialog, Routing, Sip, SipReply, SipRequest } from './srf.ts';

/** An INVITE of ours that nobody has answered yet. */
export interface Attempt {
  /** Rejects with the other side's status, or once it is cancelled. */
  answered: Promise<Dialog>;
  cancel(): void;
}

export function hangUp(dialog: Dialog | undefined): void {
  if (!dialog?.connected) return;
  dialog.connected = false;
  dialog.destroy().catch(() => {});
}

export function invite(
  sip: Sip,
  [uri, routing]: [string, Routing],
  localSdp: string,
  cbProvisional: (reply: SipReply) => void = () => {},
  onSent: (callId: string) => void = () => {},
): Attempt {
  let request: SipRequest | undefined;
  let isCancelled = false;
  let isSettled = false;
  function cancel() {
    isCancelled = true;
    try {
      if (!isSettled) request?.cancel();
    } catch {
      // drachtio is gone, and the INVITE with it.
    }
  }
  function cbRequest(_error: Error | null, sent?: SipRequest) {
    request = sent;
    if (isCancelled) cancel();
    else if (sent) onSent(sent.get('Call-ID') ?? '');
  }
  async function send() {
    const dialog = await sip
      .createUAC(uri, { ...routing, localSdp }, { cbRequest, cbProvisional })
      .finally(() => (isSettled = true));
    if (!isCancelled) return dialog;
    // The answer crossed our CANCEL.
    hangUp(dialog);
    throw new Error('The attempt was cancelled');
  }
  return { answered: send(), cancel };
}

/** Makes a new SDP the next version of the one that a peer already has, as RFC 3264 asks. */
export function following(earlier: string, sdp: string): string {
  const origin = /^(o=\S+ \S+) (\d+)( .*)$/m;
  const [, start, version = '0', end] = origin.exec(earlier) ?? [];
  return start ? sdp.replace(origin, () => `${start} ${BigInt(version) + 1n}${end}`) : sdp;
}

/** Offers a new SDP within a dialog, and gives the answer. The library's `modify` hangs for good after one refusal. */
export function reinvite(dialog: Dialog, sdp: string): Promise<string> {
  const body = following(dialog.local.sdp, sdp);
  const headers = { Contact: dialog.local.contact, 'Content-Type': 'application/sdp' };
  return new Promise((resolve, reject) =>
    dialog.request({ method: 'INVITE', headers, body }, (error, reply) => {
      if (error) return reject(error);
      if (reply.status < 200) return;
      if (reply.status >= 300)
        return reject(Object.assign(new Error(reply.reason), { status: reply.status }));
      dialog.local.sdp = body;
      dialog.remote.sdp = reply.body;
      resolve(reply.body);
    }),
  );
}
