import { join } from 'node:path';
import { migrations } from '../migrations/all.ts';
import { accountsFeature } from './accounts/feature.ts';
import { Doorway } from './accounts/sessions/doorway.ts';
import { botsFeature } from './automation/bots/feature.ts';
import { campaignsFeature } from './automation/campaigns/feature.ts';
import { chooseFlow } from './automation/flows/choose.ts';
import { flowsFeature } from './automation/flows/feature.ts';
import { flowBot } from './automation/flows/flow-bot.ts';
import { integrationBot } from './automation/integrations/bot.ts';
import { integrationsFeature } from './automation/integrations/feature.ts';
import { transcriptionFeature } from './automation/transcription/feature.ts';
import { webhooksFeature } from './automation/webhooks/feature.ts';
import { contactsFeature } from './desk/contacts/feature.ts';
import type { Desk, Providers } from './desk/desk.ts';
import { deskFeature } from './desk/feature.ts';
import { insightsFeature } from './insights/feature.ts';
import { slaFeature } from './insights/sla/feature.ts';
import { loadConfig } from './platform/config.ts';
import type { Migration } from './platform/db/migrate.ts';
import type { Feature, Platform } from './platform/platform.ts';
import { openRuntime, type RuntimeOverrides } from './platform/runtime.ts';
import { aiServices } from './providers/ai/provider.ts';
import { typebotProvider } from './providers/bots/typebot/provider.ts';
import { billingSystems } from './providers/isp/provider.ts';
import { hubProvider } from './providers/messaging/hub/provider.ts';
import { instagramProvider, messengerProvider } from './providers/messaging/messenger/provider.ts';
import { telegramProvider } from './providers/messaging/telegram/provider.ts';
import { webchatProvider } from './providers/messaging/webchat/provider.ts';
import { whatsappProvider } from './providers/messaging/whatsapp/provider.ts';
import { whatsappCloudProvider } from './providers/messaging/whatsapp-cloud/provider.ts';
import { whatsappPlusProvider } from './providers/messaging/whatsapp-plus/provider.ts';
import { paymentGateways } from './providers/payments/provider.ts';
import type { VoiceProviders } from './providers/voice/port.ts';
import { billingFeature } from './saas/billing/feature.ts';
import { companiesFeature } from './saas/companies/feature.ts';
import { mailFeature } from './saas/mail/feature.ts';
import { siteFeature } from './saas/site/feature.ts';
import { storageFeature } from './saas/storage/feature.ts';
import { upkeepFeature } from './upkeep/feature.ts';
import type { Workshop } from './upkeep/workshop.ts';
import { voiceFeature } from './voice/feature.ts';

/** What tests may replace or add. */
export interface Overrides extends RuntimeOverrides {
  migrations?: readonly Migration[];
  providers?: (platform: Platform) => Partial<Providers>;
  features?: (platform: Platform) => Feature[];
}

const messagingProviders = ({ config, clock, outbound }: Platform): Providers => ({
  webchat: webchatProvider,
  telegram: telegramProvider({ baseUrl: config.telegramUrl, fetch: outbound.trustedFetch }),
  whatsapp: whatsappProvider({
    url: config.whatsappUrl,
    version: config.whatsappVersion,
    outbound,
  }),
  'whatsapp-cloud': whatsappCloudProvider({ baseUrl: config.metaUrl, outbound }),
  'whatsapp-plus': whatsappPlusProvider({ outbound }),
  messenger: messengerProvider({ baseUrl: config.metaUrl, outbound }),
  instagram: instagramProvider({
    baseUrl: config.metaUrl,
    loginUrl: config.instagramUrl,
    outbound,
    clock,
  }),
  hub: hubProvider({ baseUrl: config.hubUrl, outbound }),
});

const voiceProviders = ({ config, outbound, log }: Platform): VoiceProviders => ({
  sip: async () =>
    (await import('./providers/voice/sip/provider.ts')).sipProvider(config.voice, outbound, log),
  whatsapp: async () =>
    (await import('./providers/voice/wavoip/provider.ts')).wavoipProvider({
      baseUrl: config.voice.wavoipUrl,
      folder: join(config.home, 'calls'),
      outbound,
      log,
    }),
});

/** The SIP libraries are loaded only where voice is set up. */
export const loadVoiceProbes = () => import('./providers/voice/sip/probes.ts');

export async function createAppliance(overrides: Overrides = {}) {
  let desk!: Desk;
  function assemble(platform: Platform) {
    const doorway = new Doorway(platform);
    const providers = { ...messagingProviders(platform), ...overrides.providers?.(platform) };
    desk = { ...platform, providers };
    const services = {
      ...desk,
      ai: aiServices(platform),
      openTypebot: typebotProvider(platform.outbound),
      openBilling: billingSystems(platform),
    };
    return {
      authenticator: doorway,
      features: [
        accountsFeature(platform, doorway),
        deskFeature(desk),
        contactsFeature(desk),
        campaignsFeature(desk),
        flowsFeature(desk),
        botsFeature(
          desk,
          { flow: flowBot(desk), integration: integrationBot(services) },
          chooseFlow,
        ),
        integrationsFeature(services),
        transcriptionFeature(services),
        webhooksFeature(platform),
        voiceFeature(desk, voiceProviders(platform), doorway),
        insightsFeature(platform),
        slaFeature(platform),
        billingFeature({ ...desk, openGateway: paymentGateways(platform) }),
        companiesFeature(desk, doorway),
        siteFeature(platform, doorway),
        mailFeature(platform),
        storageFeature(platform),
        upkeepFeature(platform),
        ...(overrides.features?.(platform) ?? []),
      ],
    };
  }
  const runtime = await openRuntime(
    { migrations: overrides.migrations ?? migrations, assemble },
    overrides,
  );
  return { ...runtime, desk };
}

export type Appliance = Awaited<ReturnType<typeof createAppliance>>;

/** For work on an appliance that is stopped. It opens nothing by itself. */
export function createWorkshop(overrides: Overrides = {}): Workshop {
  const env = overrides.env ?? process.env;
  return {
    config: loadConfig(env),
    migrations: overrides.migrations ?? migrations,
    open: ({ home, databaseUrl }) =>
      createAppliance({
        ...overrides,
        isHeld: true,
        env: { ...env, BALCAO_HOME: home, BALCAO_DATABASE_URL: databaseUrl },
      }),
  };
}
