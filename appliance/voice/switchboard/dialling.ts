import { tenantOf } from '../../accounts/tenants/tenants.ts';
import { Refusal } from '../../contract/errors.ts';
import type { FromPhone } from '../../contract/phone-frames.ts';
import type { NewCall } from '../calls/log.ts';
import { allows, nationalForm, readNumber } from '../lines/destinations.ts';
import { linesOf } from '../lines/queries.ts';
import { findCallee } from './callee.ts';
import type { Exchange, OpenLine } from './exchange.ts';
import { LiveCall } from './live-call.ts';
import { PbxCall } from './pbx-call.ts';
import type { Phone } from './phone.ts';

type Frame<Type> = Extract<FromPhone, { type: Type }>;

/** The lines to try: the chosen one, then that of the ticket's channel, then the rest. */
async function routeOf(exchange: Exchange, phone: Phone, frame: Frame<'dial'>) {
  const { db } = exchange.platform;
  await exchange.dials.spend(phone.userId);
  if (!(await exchange.recheck(phone))) throw new Refusal('ERR_SESSION_EXPIRED');
  const rows = (await linesOf(db, phone.actor)).filter(({ kind }) => kind === frame.kind);
  const usable = rows
    .flatMap(({ id }) => exchange.lines.get(id) ?? [])
    .filter(({ isConnected }) => isConnected);
  if (!usable[0]) throw new Refusal('ERR_CALL_NO_LINE');
  const callee = await findCallee(db, phone.actor, frame, usable[0].country);
  const rank = ({ row }: OpenLine) =>
    row.id === frame.lineId ? 0 : row.channel_id === callee.channelId ? 1 : 2;
  const lines = usable
    .filter(({ row }) => allows(row, callee.number))
    .sort((a, b) => rank(a) - rank(b));
  if (!lines[0]) throw new Refusal('ERR_CALL_NOT_ALLOWED');
  if (!lines.some((line) => exchange.hasRoom(line))) throw new Refusal('ERR_CALL_LIMIT');
  return { callee, lines, first: lines[0].row };
}

export async function dial(exchange: Exchange, phone: Phone, frame: Frame<'dial'>): Promise<void> {
  if (!exchange.isFree(phone)) throw new Refusal('ERR_CALL_UNDER_WAY');
  const call = new LiveCall(exchange);
  call.take(phone);
  exchange.calls.add(call);
  const route = routeOf(exchange, phone, frame);
  try {
    await call.journal.open(
      route.then(({ callee, first }): NewCall => ({
        ...callee,
        tenant_id: phone.tenantId,
        kind: frame.kind,
        direction: 'outgoing',
        user_id: phone.userId,
        line: first,
      })),
    );
  } catch (error) {
    call.end('failed');
    throw error;
  }
  const { callee, lines } = await route;
  call.place(phone, lines, callee.number);
}

/** Logs a call of the user's own PBX, and tells the browser who it is with, and what to dial. */
export async function startPbxCall(
  exchange: Exchange,
  phone: Phone,
  frame: Frame<'pbx-started'>,
): Promise<void> {
  const { db } = exchange.platform;
  if (!phone.hasPbx) throw new Refusal('ERR_CALL_NO_LINE');
  if (phone.call) throw new Refusal('ERR_CALL_UNDER_WAY');
  const call = new PbxCall(exchange, phone);
  phone.call = call;
  exchange.calls.add(call);
  let target: string | null = null;
  async function describe(): Promise<NewCall> {
    await exchange.dials.spend(phone.userId);
    const { country } = await tenantOf(db, phone.tenantId);
    const common = {
      tenant_id: phone.tenantId,
      kind: 'sip',
      direction: frame.direction,
      user_id: phone.userId,
      line: null,
    } as const;
    // A PBX has its own rules for what is typed, such as a 0 for an outside line.
    if (frame.number) {
      target = frame.number.replace(/[^\d*+]/g, '');
      return {
        ...common,
        number: readNumber(frame.number, country) ?? (target.replace('+', '') || null),
      };
    }
    if (frame.direction === 'incoming') return { ...common, number: null };
    const callee = await findCallee(db, phone.actor, frame, country);
    target = nationalForm(callee.number, country);
    return { ...common, ...callee };
  }
  await call.journal.open(describe()).catch((error: unknown) => {
    call.end('failed');
    throw error;
  });
  const status = frame.direction === 'incoming' ? 'offer' : 'outcoming_calling';
  const view = call.journal.viewFor(phone.actor, undefined, { status });
  if (view && phone.call === call) phone.send({ type: 'pbx-call', call: view, target });
}
