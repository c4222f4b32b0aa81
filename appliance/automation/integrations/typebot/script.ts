import type { SettingsOf } from '../../../contract/integrations.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Expectation, Stretch } from '../../../providers/bots/port.ts';
import type { Speech } from '../../bots/bot.ts';
import { menuOf, numbered } from '../menus.ts';
import { commandIn, looksLikeCommand, type Command } from './commands.ts';

const LONGEST_WAIT = 60 * SECOND;
const MOST_BUBBLES = 30;
const LONGEST_TEXT = 8000;
const MOST_BUTTONS = 3;

export type Cue =
  | { type: 'say'; speech: Speech }
  | { type: 'file'; url: string }
  | { type: 'wait'; milliseconds: number }
  | { type: 'command'; command: Command };

type Settings = SettingsOf<'typebot'>;

export function menuFor(expects: Extract<Expectation, { type: 'choice' }>, body: string): Speech {
  const labels = expects.options.map(({ label }) => label);
  return expects.isMultiple ? numbered(body, labels) : menuOf(body, labels);
}

/** What to do, in order, with what the bot sent. */
export function scriptOf(
  { bubbles, expects }: Stretch,
  { delayMs, buttonTitle, listTitle }: Settings,
): Cue[] {
  const cues = bubbles.slice(0, MOST_BUBBLES).flatMap((bubble): Cue[] => {
    if (bubble.type === 'file') return [bubble];
    if (bubble.type === 'wait')
      return [{ type: 'wait', milliseconds: Math.min(bubble.seconds * SECOND, LONGEST_WAIT) }];
    const body = bubble.text.slice(0, LONGEST_TEXT).replaceAll('\0', '').toWellFormed();
    if (!looksLikeCommand(body)) return [{ type: 'say', speech: { body } }];
    const command = commandIn(body);
    return command ? [{ type: 'command', command }] : [];
  });

  if (expects.type === 'choice') {
    const title = expects.options.length > MOST_BUTTONS ? listTitle : buttonTitle;
    const last = cues.at(-1);
    const question = !title && last?.type === 'say' ? last.speech.body : '';
    if (question) cues.pop();
    cues.push({ type: 'say', speech: menuFor(expects, title || question) });
  }

  const isHeard = (cue: Cue | undefined) => cue?.type === 'say' || cue?.type === 'file';
  return cues.flatMap((cue, index): Cue[] =>
    delayMs > 0 && isHeard(cue) && isHeard(cues[index - 1])
      ? [{ type: 'wait', milliseconds: delayMs }, cue]
      : [cue],
  );
}
