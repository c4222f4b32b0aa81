import { BUILT_IN } from '../../contract/site.ts';

type Rgb = number[];

/** Those of the built-in palette, whose shades were checked for contrast wherever the app uses them. */
const LUMINANCES = [0.935, 0.843, 0.708, 0.562, 0.43, 0.295, 0.204, 0.138, 0.089, 0.059];
const MAIN_SHADE = 7;
/** The lightest that still reads at 4.5 to 1 on the app's palest washes. */
const LIGHTEST_MAIN = 0.138;

function rgbOf(color: string): Rgb {
  const digits = color.length === 4 ? color.slice(1).replace(/./g, '$&$&') : color.slice(1);
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

const hexOf = (rgb: Rgb) =>
  `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;

function luminanceOf(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The colour mixed with white or black until it is this light. */
function shadeOf(rgb: Rgb, luminance: number): Rgb {
  const mixed = (share: number) =>
    rgb.map((part) => (share < 0 ? part * (1 + share) : part + (255 - part) * share));
  let [low, high] = [-1, 1];
  for (let step = 0; step < 16; step++) {
    const middle = (low + high) / 2;
    if (luminanceOf(mixed(middle)) < luminance) low = middle;
    else high = middle;
  }
  return mixed(low);
}

/** Ten shades of any colour, all as readable as the built-in ones. Buttons get the colour itself, if white reads on it. */
export function paletteOf(color: string): string[] {
  const rgb = rgbOf(color);
  const main = Math.min(luminanceOf(rgb), LIGHTEST_MAIN);
  return LUMINANCES.map((usual, shade) =>
    hexOf(shadeOf(rgb, shade < MAIN_SHADE ? usual : (usual * main) / LIGHTEST_MAIN)),
  );
}

export const mainShadeOf = (color: string | null) =>
  (color && paletteOf(color)[MAIN_SHADE]) ?? BUILT_IN.color;
