import { fold } from '../../../appliance/contract/folding.ts';
import type { QuickMessage } from '../../../appliance/contract/quick-messages.ts';

/** Best first: the whole key, its start, any part of it, then the text. */
export function matchQuickMessages(all: QuickMessage[], typed: string): QuickMessage[] {
  const wanted = fold(typed.trim());
  function rankOf({ key, message }: QuickMessage): number {
    const folded = fold(key);
    const tests = [folded === wanted, folded.startsWith(wanted), folded.includes(wanted)];
    return [...tests, fold(message).includes(wanted)].indexOf(true);
  }
  return all
    .map((quick) => ({ quick, rank: rankOf(quick) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ quick }) => quick);
}
