/** Pitches in hertz, then when each burst starts and how long it lasts, within a round, in seconds. */
const TONES = {
  ring: { pitches: [660, 880], bursts: [0, 0.6], length: 0.4, round: 3, volume: 0.1 },
  /** As Brazil's exchanges sound it. */
  ringback: { pitches: [425], bursts: [0], length: 1, round: 5, volume: 0.06 },
};

/** More than any call rings for. */
const SECONDS = 130;

/** Returns the function that stops it. It is all scheduled now, since a hidden tab's timers are slowed. */
export function playTone(name: keyof typeof TONES): () => void {
  const { pitches, bursts, length, round, volume } = TONES[name];
  const context = new AudioContext();
  const gate = new GainNode(context, { gain: 0 });
  for (let start = 0; start < SECONDS; start += round)
    for (const burst of bursts)
      gate.gain
        .setTargetAtTime(volume, start + burst, 0.01)
        .setTargetAtTime(0, start + burst + length, 0.02);
  for (const frequency of pitches) {
    const oscillator = new OscillatorNode(context, { frequency });
    oscillator.connect(gate).connect(context.destination);
    oscillator.start();
  }
  return () => void context.close();
}
