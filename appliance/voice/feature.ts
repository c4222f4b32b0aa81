import { PHONE_PATH } from '../contract/phone-frames.ts';
import type { Desk } from '../desk/desk.ts';
import type { Authenticator } from '../platform/actor.ts';
import type { Feature } from '../platform/platform.ts';
import type { VoiceProviders } from '../providers/voice/port.ts';
import { removeTicketCalls } from './calls/log.ts';
import { noticeWorker } from './calls/notices.ts';
import { callRoutes } from './calls/routes.ts';
import { lineRoutes } from './lines/routes.ts';
import { SwitchboardKeeper } from './switchboard/keeper.ts';
import { callLines, calls, lineUsers, phoneSettings, switchboardLease } from './tables.ts';

export function voiceFeature(
  desk: Desk,
  providers: VoiceProviders,
  authenticator: Authenticator,
): Feature {
  const keeper = new SwitchboardKeeper(desk, providers, authenticator);
  return {
    tables: [callLines, lineUsers, phoneSettings, calls, switchboardLease],
    routes: [...lineRoutes(desk), ...callRoutes(desk)],
    workers: [noticeWorker(desk)],
    hooks: [removeTicketCalls],
    services: [keeper],
    upgrades: { [PHONE_PATH]: keeper.upgrade },
  };
}
