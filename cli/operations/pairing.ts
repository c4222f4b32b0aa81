import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../appliance/contract/errors.ts';
import { SetupError, type Operator } from '../../appliance/operator.ts';

export type ListedChannel = Awaited<ReturnType<Operator['channels']['find']>>;

const LOOK_EVERY = 500;

/**
 * Has the server offer a QR code, and follows the channel until it connects or gives up.
 * `show` hears of each new code. Gives the channel as it ended.
 */
export async function pairChannel(
  operator: Operator,
  id: number,
  show: (channel: ListedChannel) => void,
  signal?: AbortSignal,
): Promise<ListedChannel> {
  async function look(): Promise<ListedChannel> {
    if (!(await operator.isServing()))
      throw new SetupError('Pairing needs the server. Start it with "balcao start"', {
        name: 'needsServer',
      });
    return operator.channels.find(id);
  }
  if (!(await operator.channels.find(id)).pairs)
    throw new Refusal('ERR_INVALID_INPUT', undefined, 'this kind of channel has no QR code');
  let channel = await look();
  if (channel.status === 'disconnected' || channel.status === 'archived')
    channel = await operator.channels.restart(id);

  let shown = '';
  while (channel.status === 'connecting' || channel.status === 'pairing') {
    const codes = `${channel.qrcode ?? ''}${channel.pairingCode ?? ''}`;
    if (codes && codes !== shown) show(channel);
    shown = codes;
    await sleep(LOOK_EVERY, undefined, { signal });
    channel = await look();
  }
  return channel;
}
