import relayWorklet from './relay-worklet.ts?worker&url';

export type DeviceKind = 'audioinput' | 'audiooutput';

/** Empty for the system's own. A choice is this browser's, like the device. */
export const chosenDevice = (kind: DeviceKind) => localStorage.getItem(kind) ?? '';
export const chooseDevice = (kind: DeviceKind, id: string) => localStorage.setItem(kind, id);

const openMicrophone = () =>
  navigator.mediaDevices.getUserMedia({
    // Not `exact`, so that an unplugged headset falls back to another microphone.
    audio: { deviceId: chosenDevice('audioinput') || undefined, echoCancellation: true },
  });

const stop = (stream: MediaStream | undefined) =>
  stream?.getTracks().forEach((track) => track.stop());

/** One call's microphone and speaker. Its `stream` stays the same through a mute or a change of device. */
export class CallSound {
  private readonly context = new AudioContext();
  private readonly voice = new GainNode(this.context, {
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  private readonly sent = new MediaStreamAudioDestinationNode(this.context, { channelCount: 1 });
  private readonly speaker = new Audio();
  private microphone: MediaStreamAudioSourceNode | undefined;
  private relay: AudioWorkletNode | undefined;
  private isClosed = false;
  readonly stream = this.sent.stream;

  /** Rejects if there is no microphone, or the user refuses it. */
  async useDevices(): Promise<void> {
    const mediaStream = await openMicrophone();
    if (this.isClosed) return stop(mediaStream);
    this.microphone?.disconnect();
    stop(this.microphone?.mediaStream);
    this.microphone = new MediaStreamAudioSourceNode(this.context, { mediaStream });
    this.microphone.connect(this.voice).connect(this.sent);
    mediaStream
      .getAudioTracks()[0]
      ?.addEventListener('ended', () => void this.useDevices().catch(() => {}));
    if ('setSinkId' in this.speaker)
      await this.speaker.setSinkId(chosenDevice('audiooutput')).catch(() => {});
  }

  mute(isMuted: boolean): void {
    this.voice.gain.value = isMuted ? 0 : 1;
  }

  play(stream: MediaStream): void {
    this.speaker.srcObject = stream;
    this.speaker.play().catch(() => {});
  }

  /** For audio that travels as frames on our own socket. */
  async openRelay(send: (frame: ArrayBuffer) => void): Promise<void> {
    await this.context.audioWorklet.addModule(relayWorklet);
    if (this.isClosed) return;
    this.relay = new AudioWorkletNode(this.context, 'relay', { outputChannelCount: [1] });
    this.relay.port.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) =>
      send(data),
    );
    this.relay.port.start();
    const heard = new MediaStreamAudioDestinationNode(this.context);
    this.voice.connect(this.relay).connect(heard);
    this.play(heard.stream);
  }

  hear(frame: ArrayBuffer): void {
    this.relay?.port.postMessage(frame, [frame]);
  }

  close(): void {
    this.isClosed = true;
    stop(this.microphone?.mediaStream);
    this.speaker.srcObject = null;
    void this.context.close();
  }
}
