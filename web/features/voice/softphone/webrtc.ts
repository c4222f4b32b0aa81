import type { CallSound } from './sound.ts';

/** How long to wait for more ICE candidates, in milliseconds. A dead network card would hold a call up for 40 seconds. */
export const GATHERING = 1000;

/** For a WhatsApp line whose audio goes straight between the browser and the service. */
export async function negotiate(
  connection: RTCPeerConnection,
  sound: CallSound,
  offer: string | null,
): Promise<string> {
  connection.addEventListener('track', ({ track }) => sound.play(new MediaStream([track])));
  const gathered = new Promise((resolve) => {
    connection.addEventListener('icecandidate', ({ candidate }) =>
      setTimeout(resolve, candidate ? GATHERING : 0),
    );
  });
  for (const track of sound.stream.getTracks()) connection.addTrack(track, sound.stream);
  if (offer) await connection.setRemoteDescription({ type: 'offer', sdp: offer });
  await connection.setLocalDescription();
  await gathered;
  return connection.localDescription?.sdp ?? '';
}
