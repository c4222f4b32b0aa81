/** One second of it. */
export const tone = (hertz, rate) =>
  Int16Array.from(
    { length: rate },
    (_, index) => 8000 * Math.sin((2 * Math.PI * hertz * index) / rate),
  );

export const samplesOf = (bytes) => new Int16Array(new Uint8Array(bytes).buffer);

/** The amplitude of one pitch in its loudest tenth of a second. `tone` gives 8,000. */
export function strengthOf(hertz, samples, rate) {
  const size = rate / 10;
  let loudest = 0;
  for (let start = 0; start + size <= samples.length; start += size) {
    let [real, imaginary] = [0, 0];
    for (let index = 0; index < size; index++) {
      real += samples[start + index] * Math.cos((2 * Math.PI * hertz * index) / rate);
      imaginary += samples[start + index] * Math.sin((2 * Math.PI * hertz * index) / rate);
    }
    loudest = Math.max(loudest, (2 * Math.hypot(real, imaginary)) / size);
  }
  return loudest;
}
