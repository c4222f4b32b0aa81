import type { Config } from '../../../platform/config.ts';
import type { Log } from '../../../platform/log.ts';
import type { Outbound } from '../../../platform/outbound.ts';
import {
  type Line,
  type LineAccount,
  type LineEvents,
  unplaced,
  type VoiceProvider,
} from '../port.ts';
import { SipCall, type Trace } from './call.ts';
import { removeCaptures, speechIn } from './captures.ts';
import { isFromBrowser } from './extension.ts';
import { Link } from './link.ts';
import { MediaServer } from './media.ts';
import { Registrar } from './registrar.ts';
import type { Handler, Sip, SipRequest } from './srf.ts';
import { Trunk } from './trunk.ts';

const read = (trace: string) => JSON.parse(trace) as Trace;

/** drachtio crashes on any response to an INVITE whose Contact has no host, such as `*`. Left unanswered, it expires. */
function isAnswerable(request: SipRequest): boolean {
  const nameless = (request.get('Contact') ?? '').replace(/^\s*"(\\.|[^"\\])*"\s*/, '');
  return /^([^<:*]*<)?sips?:([^@>\s]*@)?[\w[]/i.test(nameless);
}

/** Where the appliance has not been given its servers. */
const absent: VoiceProvider = {
  open(_account, events) {
    events.changed({ problem: 'no-server' });
    return { dial: () => unplaced(), close: async () => {} };
  },
  reaches: () => false,
  tidy: async () => true,
  async *recording() {},
  forget: async () => {},
  close: async () => {},
};

/** Bridges softphones and trunks: drachtio carries the signalling, and rtpengine the audio. */
export function sipProvider(
  { drachtio, drachtioSecret, drachtioSocket, rtpengine, recordings }: Config['voice'],
  outbound: Outbound,
  log: Log,
): VoiceProvider {
  if (!drachtio || !drachtioSecret || !drachtioSocket || !rtpengine) return absent;
  const media = new MediaServer(rtpengine);
  const registrar = new Registrar();
  const trunks = new Set<Trunk>();
  const calls = new Set<SipCall>();

  function callOn(sip: Sip, trunk: Trunk): SipCall {
    const call = new SipCall({ sip, media, registrar, log }, trunk);
    calls.add(call);
    return call.once('ended', () => calls.delete(call));
  }

  const invite: Handler = (request, responder) => {
    if (!isAnswerable(request)) return;
    // Within a dialog that is not ours: one from before a restart.
    if (/;\s*tag=/i.test(request.get('To') ?? '')) return responder.send(481);
    if (isFromBrowser(request.get('Via'))) return registrar.invite(request, responder);
    const all = [...trunks];
    const senders = all.filter((each) => each.isConnected && each.isSenderOf(request));
    // Any company can type any number. Where two have, only a registration shows whose call it is.
    const trunk =
      all.find((each) => each.isNamedBy(request)) ??
      senders.find(
        ({ settings }) => settings.registers && settings.username === request.calledNumber,
      ) ??
      (senders.length === 1 ? senders[0] : undefined);
    if (!trunk || !link.sip) return responder.send(403);
    if (!/^m=audio /m.test(request.body)) return responder.send(488);
    const arrival = {
      number: request.callingNumber,
      name: request.callingName,
      callId: request.get('Call-ID') ?? '',
    };
    const call = callOn(link.sip, trunk);
    call.arrive(request, responder);
    trunk.events.incoming(arrival, call);
  };

  const link: Link = new Link(
    drachtio,
    drachtioSecret,
    { invite, register: registrar.register, options: (_request, responder) => responder.send(200) },
    log,
  );
  link.on('down', () => calls.forEach((call) => call.end('interrupted')));

  function open(account: LineAccount, events: LineEvents): Line {
    if (!account.trunk) throw new Error('A SIP line has no trunk');
    const trunk = new Trunk(account, account.trunk, events, link, outbound);
    trunks.add(trunk);
    return {
      dial(number, handset) {
        const extension = registrar.extensionOf(handset);
        if (!link.sip || !extension?.contact) return unplaced();
        const call = callOn(link.sip, trunk);
        call.dial(number, extension);
        return call;
      },
      close() {
        trunks.delete(trunk);
        return trunk.close();
      },
    };
  }

  return {
    open,
    plug: (handset) => registrar.plug(handset, link, drachtioSocket),
    reaches: (handset) => registrar.extensionOf(handset)?.contact !== undefined,
    async tidy(trace) {
      const { dialogs, sessions } = read(trace);
      await Promise.all(sessions.map((id) => media.release(id)));
      // drachtio still holds the dialogs of a process that died, and refuses those that it does not.
      for (const stackDialogId of dialogs)
        link.sip?.request('sip:placeholder', { method: 'BYE', stackDialogId }, () => {});
      return link.sip !== null || dialogs.length === 0;
    },
    async *recording(trace) {
      if (recordings) yield* speechIn(recordings, read(trace).sessions);
    },
    async forget(trace) {
      if (recordings) await removeCaptures(recordings, read(trace).sessions);
    },
    async close() {
      registrar.close();
      await link.close();
      await media.close();
    },
  };
}
