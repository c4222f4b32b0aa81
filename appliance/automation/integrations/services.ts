import type { Desk } from '../../desk/desk.ts';
import type { AiServices } from '../../providers/ai/port.ts';
import type { OpenBot } from '../../providers/bots/port.ts';
import type { OpenBilling } from '../../providers/isp/port.ts';

/** The desk, with the outside services that integrations reach. */
export interface Services extends Desk {
  ai: AiServices;
  openTypebot: OpenBot;
  openBilling: OpenBilling;
}
