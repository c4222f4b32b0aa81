import { SECOND } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { baseOf, ServiceClient } from '../../platform/service-call.ts';
import { asaas } from './asaas.ts';
import { atlaz } from './atlaz.ts';
import { hubsoft } from './hubsoft.ts';
import { ixc } from './ixc.ts';
import type { OpenBilling } from './port.ts';
import { receitanet } from './receitanet.ts';
import { sgp } from './sgp.ts';
import type { Connect } from './wire.ts';

export const billingSystems =
  ({ config, outbound }: Pick<Platform, 'config' | 'outbound'>): OpenBilling =>
  (settings, signal) => {
    const site = 'url' in settings ? settings.url?.replace(/\/+$/, '') : undefined;
    const hosted: Partial<Record<string, string>> = config.hosted;
    // People paste the address with or without the API's own path.
    const connect: Connect = (path, secrets, usual) =>
      new ServiceClient(
        outbound,
        baseOf(site && (site.endsWith(path) ? site : site + path), hosted[settings.type]),
        secrets,
        {
          timeout: 30 * SECOND,
          signal,
          ...usual,
        },
      );
    switch (settings.type) {
      case 'ixc':
        return ixc(connect, settings);
      case 'sgp':
        return sgp(connect, settings);
      case 'hubsoft':
        return hubsoft(connect, settings);
      case 'atlaz':
        return atlaz(connect, settings);
      case 'receitanet':
        return receitanet(connect, settings);
      case 'asaas':
        return asaas(connect, settings);
    }
  };
