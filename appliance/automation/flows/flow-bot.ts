import type { Desk } from '../../desk/desk.ts';
import type { Bot, Chooser } from '../bots/bot.ts';

export const flowBot = (_desk: Desk): Bot<unknown> => ({ think: async () => async () => null });

export const chooseFlow: Chooser = async () => null;
