import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paletteOf } from '../../../appliance/saas/site/palette.ts';

function luminance(color) {
  const linear = (at) => parseInt(color.slice(at, at + 2), 16) / 255;
  const [red, green, blue] = [1, 3, 5]
    .map(linear)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test('whatever the colour, text reads on its buttons and washes, and as a link on a dark page', () => {
  const colors = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colors, (color) => {
      const shades = paletteOf(color);
      for (const [light, dark] of [
        ['#ffffff', shades[7]],
        [shades[1], shades[7]],
        [shades[4], '#22282b'],
      ])
        expect(luminance(light) / luminance(dark)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 8, numRuns: 500, examples: [['#ffffff'], ['#000000'], ['#ffff00']] },
  );
});
