import type { Desk } from '../../desk/desk.ts';
import type { Feature } from '../../platform/platform.ts';
import type { Chooser } from './bot.ts';
import { routeToBots, startIntegrationOnTransfer } from './intake.ts';
import { releaseAfterRestore } from './restored.ts';
import { botSessions, silenceBot } from './sessions.ts';
import { abandonedBotSweep } from './silence.ts';
import { botRunner, type Bots } from './turns.ts';

export const botsFeature = (desk: Desk, bots: Bots, chooseFlow: Chooser): Feature => ({
  tables: [botSessions],
  workers: [abandonedBotSweep(desk)],
  hooks: [routeToBots(chooseFlow), startIntegrationOnTransfer, silenceBot, releaseAfterRestore],
  services: [botRunner(desk, bots)],
});
