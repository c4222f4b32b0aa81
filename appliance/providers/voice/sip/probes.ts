import { MediaServer } from './media.ts';
import { type Address, connectTo } from './srf.ts';

/** Gives drachtio's version, or throws with the cause. It asks for no requests, so it takes no call. */
export async function probeDrachtio(address: Address, secret: string): Promise<string> {
  const { version, close } = await connectTo(address, secret, () => {});
  close();
  return version;
}

/** Throws unless rtpengine answers. */
export async function probeRtpengine(address: Address): Promise<void> {
  const server = new MediaServer(address);
  await server.ask('ping').finally(() => server.close());
}
