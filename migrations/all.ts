import * as accounts from './001-accounts.ts';
import * as platform from './002-platform.ts';
import * as channels from './003-channels.ts';
import * as contacts from './004-contacts.ts';
import * as tickets from './005-tickets.ts';
import * as messages from './006-messages.ts';
import * as service from './007-service.ts';
import * as staff from './008-staff.ts';
import * as crm from './009-crm.ts';
import * as campaigns from './010-campaigns.ts';
import * as flows from './011-flows.ts';
import * as integrations from './012-integrations.ts';
import * as billing from './013-billing.ts';
import * as companies from './014-companies.ts';
import * as site from './015-site.ts';
import * as voice from './016-voice.ts';
import * as insights from './017-insights.ts';
import * as sla from './018-sla.ts';
import * as cluster from './019-cluster.ts';

/** In order. The names are stored in the database, so they never change. */
export const migrations = [
  { name: '001-accounts', ...accounts },
  { name: '002-platform', ...platform },
  { name: '003-channels', ...channels },
  { name: '004-contacts', ...contacts },
  { name: '005-tickets', ...tickets },
  { name: '006-messages', ...messages },
  { name: '007-service', ...service },
  { name: '008-staff', ...staff },
  { name: '009-crm', ...crm },
  { name: '010-campaigns', ...campaigns },
  { name: '011-flows', ...flows },
  { name: '012-integrations', ...integrations },
  { name: '013-billing', ...billing },
  { name: '014-companies', ...companies },
  { name: '015-site', ...site },
  { name: '016-voice', ...voice },
  { name: '017-insights', ...insights },
  { name: '018-sla', ...sla },
  { name: '019-cluster', ...cluster },
];
