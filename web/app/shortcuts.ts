import type { CommandName } from './commands.ts';

/**
 * The key that goes with Alt. These letters open no menu of Chrome or Firefox in our three
 * languages, which rules out the obvious A and T.
 */
const withAlt: Partial<Record<CommandName, string>> = {
  next: 'ArrowDown',
  previous: 'ArrowUp',
  nextUnread: 'L',
  accept: 'P',
  resolve: 'R',
  transfer: 'Q',
  newTicket: 'C',
  phone: 'O',
  help: 'K',
};

export const shortcutCommands = ['palette', ...Object.keys(withAlt)] as CommandName[];

const arrows: Record<string, string> = { ArrowDown: '↓', ArrowUp: '↑' };

const onApple = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

export const commandKey = () => (onApple() ? '⌘' : 'Ctrl');

type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey'
>;

export function commandOf(stroke: Keystroke, isApple = onApple()): CommandName | undefined {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = stroke;
  if (shiftKey) return undefined;
  // Option changes the character that a key gives, and then only its place tells which it was.
  const pressed = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  if (!altKey) return pressed === 'K' && (isApple ? metaKey : ctrlKey) ? 'palette' : undefined;
  // Ctrl+Alt is AltGr on Windows, and Option alone types ç and ã on a Mac.
  if (metaKey || ctrlKey !== isApple) return undefined;
  return shortcutCommands.find((name) => withAlt[name] === pressed);
}

/** The keys to press, as this keyboard labels them. Empty for a command without a shortcut. */
export function keysOf(name: CommandName): string[] {
  if (name === 'palette') return [commandKey(), 'K'];
  const key = withAlt[name];
  return key ? [...(onApple() ? ['⌃', '⌥'] : ['Alt']), arrows[key] ?? key] : [];
}
