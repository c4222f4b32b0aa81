import {
  colorsTuple,
  createTheme,
  type CSSVariablesResolver,
  type MantineColorsTuple,
} from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { createElement } from 'react';
import classes from './theme.module.css';

// Shade 7 of every palette carries white text at 4.5:1 or better, and shade 4 reads on dark.
// prettier-ignore
const colors = {
  brand: ['#effaf8', '#d9f2ee', '#b3e5dd', '#82d4c8', '#52c0b1', '#27a596', '#168c80', '#0f766e', '#0f5f59', '#104d49'],
  gray: ['#f8f9f9', '#f1f3f3', '#e6e9ea', '#d9dddf', '#c3c9cc', '#969fa4', '#687177', '#545d63', '#394146', '#22282c'],
  dark: ['#e4e7e9', '#c2c8cc', '#a0a9ae', '#8b959b', '#3a4247', '#2b3236', '#22282b', '#191d20', '#131618', '#0d0f11'],
  red: ['#fef4f3', '#fde5e3', '#fbcbc7', '#f8aaa3', '#f58a81', '#e85d52', '#d43d31', '#b92d22', '#99251c', '#7d211a'],
  green: ['#f1faf3', '#ddf3e2', '#bae6c5', '#8dd6a1', '#5fc47e', '#35a85b', '#238e48', '#19763b', '#165f32', '#144e2b'],
  yellow: ['#fffaeb', '#fdf0cb', '#fae09a', '#f6cd66', '#efb73e', '#d6951a', '#b0740d', '#8f5b08', '#764a0a', '#613d0c'],
  blue: ['#f1f6fe', '#e0ebfd', '#c2d8fb', '#9bbff7', '#78a8f3', '#4b86e8', '#316ed8', '#245bbd', '#204b98', '#1e3f7a'],
} satisfies Record<string, MantineColorsTuple>;

/** Below this the app shows one pane at a time. CSS modules repeat it as `(width < 48em)`. */
export const PHONE = '(width < 48em)';

// The list itself scrolls: a scroller inside it would be a region that the keyboard cannot reach.
const picker = {
  defaultProps: { withScrollArea: false },
  classNames: { options: classes.options },
};

const theme = createTheme({
  colors: { ...colors, teal: colors.brand, orange: colors.yellow },
  primaryColor: 'brand',
  primaryShade: 7,
  black: '#1a2024',
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { xs: '0.75rem', sm: '0.875rem', md: '0.9375rem', lg: '1.0625rem', xl: '1.25rem' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1rem', lineHeight: '1.4' },
      h3: { fontSize: '0.9375rem', lineHeight: '1.4' },
    },
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  shadows: {
    xs: '0 1px 2px rgb(16 24 28 / 5%)',
    md: '0 1px 2px rgb(16 24 28 / 6%), 0 8px 24px rgb(16 24 28 / 10%)',
    xl: '0 2px 6px rgb(16 24 28 / 8%), 0 24px 64px rgb(16 24 28 / 22%)',
  },
  // Named by string: `Button.extend` would pull every component into the first download.
  components: {
    Badge: { defaultProps: { variant: 'light' }, classNames: { root: classes.badge } },
    Button: { classNames: { root: classes.button } },
    Checkbox: { classNames: { input: classes.choice, description: classes.choiceHint } },
    Input: { classNames: { input: classes.input } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] },
      classNames: { label: classes.label, description: classes.hint, error: classes.hint },
    },
    Menu: {
      // The placeholder is a child that ARIA does not allow inside a menu.
      defaultProps: {
        shadow: 'md',
        withInitialFocusPlaceholder: false,
        checkIcon: createElement(IconCheck, { size: 14 }),
      },
      classNames: { dropdown: classes.dropdown, item: classes.menuItem },
    },
    MultiSelect: picker,
    Popover: { defaultProps: { shadow: 'md' }, classNames: { dropdown: classes.dropdown } },
    Radio: { classNames: { radio: classes.choice, description: classes.choiceHint } },
    Select: picker,
    Switch: {
      defaultProps: { withThumbIndicator: false },
      classNames: { root: classes.switch, description: classes.choiceHint },
    },
    TagsInput: picker,
    Tooltip: {
      defaultProps: { openDelay: 300, fz: 'xs', events: { hover: true, focus: true } },
    },
  },
});

/** Recoloured by the platform's own ten shades. */
export function themeWith(palette: string[] | null) {
  if (!palette) return theme;
  const brand = colorsTuple(palette);
  return { ...theme, colors: { ...theme.colors, brand, teal: brand } };
}

/** Mantine's `light` variant is near black on a dark page; a wash of the colour is calmer. */
const darkWashes = Object.fromEntries(
  ['brand', 'red', 'green', 'yellow', 'blue'].flatMap((name) => {
    const color = `--mantine-color-${name}`;
    const wash = (share: string) =>
      `color-mix(in srgb, var(${color}-5) ${share}, var(--mantine-color-body))`;
    return [
      [`${color}-light`, wash('16%')],
      [`${color}-light-hover`, wash('24%')],
      [`${color}-light-color`, `var(${color}-3)`],
    ];
  }),
);

/** `--app-*` are the surfaces that screens share; the rest raise Mantine's text to AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--app-control': '#8a9399',
    '--app-canvas': '#f5f7f7',
    '--app-line': 'var(--mantine-color-gray-2)',
    '--app-hover': 'rgb(26 32 36 / 5%)',
    '--app-selected': 'var(--mantine-primary-color-0)',
    '--app-accent': 'var(--mantine-primary-color-7)',
    '--mantine-color-default-border': 'var(--mantine-color-gray-3)',
    '--mantine-color-dimmed': '#5c656b',
    '--mantine-color-placeholder': 'var(--mantine-color-gray-6)',
    '--mantine-color-error': 'var(--mantine-color-red-7)',
  },
  dark: {
    ...darkWashes,
    '--app-control': '#6f797f',
    '--app-canvas': 'var(--mantine-color-dark-8)',
    '--app-line': 'var(--mantine-color-dark-5)',
    '--app-hover': 'rgb(255 255 255 / 6%)',
    '--app-selected': 'color-mix(in srgb, var(--mantine-primary-color-5) 14%, transparent)',
    '--app-accent': 'var(--mantine-primary-color-4)',
    '--mantine-color-error': 'var(--mantine-color-red-4)',
  },
});
