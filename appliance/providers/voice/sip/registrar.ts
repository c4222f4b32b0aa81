import type { Handset } from '../port.ts';
import { challengeOf, proves } from './digest.ts';
import { Extension } from './extension.ts';
import type { Link } from './link.ts';
import type { Address, Handler, Responder, SipRequest } from './srf.ts';

const LONGEST_BINDING = 600;

/** Knows the softphones. Their accounts last only as long as a signed-in user's socket. */
export class Registrar {
  private readonly byUser = new Map<string, Extension>();
  private readonly byHandset = new WeakMap<Handset, Extension>();

  plug(handset: Handset, link: Link, listener: Address): void {
    if (this.byHandset.has(handset)) return;
    const extension = new Extension(handset, link, listener);
    this.byUser.set(extension.user, extension);
    this.byHandset.set(handset, extension);
    handset.once('closed', () => {
      this.byUser.delete(extension.user);
      extension.close();
    });
  }

  extensionOf(handset: Handset): Extension | undefined {
    return this.byHandset.get(handset);
  }

  readonly register: Handler = (request, responder) => {
    const extension = this.admit(request, responder);
    if (!extension) return;
    const header = request.get('Contact') ?? '';
    const contact = /^<(sip:[^>]+)>/.exec(header)?.[1];
    if (!contact) return responder.send(400);
    const asked = Number(/;expires=(\d+)/.exec(header)?.[1] ?? request.get('Expires'));
    const seconds = asked >= 0 ? Math.min(asked, LONGEST_BINDING) : LONGEST_BINDING;
    extension.bind(contact, seconds);
    responder.send(200, { headers: { Contact: `<${contact}>;expires=${seconds}` } });
  };

  /** A softphone can place only the call that the switchboard has just allowed it. */
  readonly invite: Handler = (request, responder) => {
    const extension = this.admit(request, responder);
    if (!extension) return;
    const { expected } = extension;
    if (expected?.target !== request.uri) return responder.send(403);
    extension.expected = undefined;
    expected.take(request, responder);
  };

  close(): void {
    for (const extension of this.byUser.values()) extension.close();
  }

  private admit(request: SipRequest, responder: Responder): Extension | undefined {
    const [, user = '', realm] = /sip:(\w+)@([\w.]+)/.exec(request.get('From') ?? '') ?? [];
    const extension = this.byUser.get(user);
    if (!extension || extension.realm !== realm) responder.send(403);
    else if (!request.get('Authorization'))
      responder.send(401, { headers: { 'WWW-Authenticate': challengeOf(extension) } });
    else if (!proves(request, extension)) responder.send(403);
    else return extension;
    return undefined;
  }
}
