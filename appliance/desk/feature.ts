import type { Feature } from '../platform/platform.ts';
import type { Service } from '../platform/poller.ts';
import { automaticRoutes } from './automatic/routes.ts';
import { silentCustomerSweep, slowAgentSweep } from './automatic/timeouts.ts';
import { batchWorkers } from './batches/batches.ts';
import { batchPresenter } from './batches/events.ts';
import { batchRoutes } from './batches/routes.ts';
import { batchTickets, ticketBatches } from './batches/tables.ts';
import { followCallSetting, stopChannelsOfLeaver, unlinkDeletedQueue } from './channels/actions.ts';
import { Answerer } from './channels/answerer.ts';
import { channelPresenter } from './channels/events.ts';
import { ChannelKeeper } from './channels/keeper.ts';
import { purgeWorker } from './channels/purge.ts';
import { releaseWorker } from './channels/release.ts';
import { channelRequests } from './channels/requests.ts';
import { channelRoutes } from './channels/routes.ts';
import { silenceWatch } from './channels/silence.ts';
import { channelLeases, channels, channelTraffic } from './channels/tables.ts';
import { vaultEntries } from './channels/vault.ts';
import { closingReasons } from './closing-reasons/reasons.ts';
import { closingReasonRoutes } from './closing-reasons/routes.ts';
import { profileWorker } from './contacts/profiles.ts';
import { contactRoutes } from './contacts/routes.ts';
import { contactIdentities, contacts, contactSearch, conversations } from './contacts/tables.ts';
import { emptyDeletedWallet, walletWorker } from './contacts/wallets.ts';
import { archivedWorker } from './delivery/archived.ts';
import { Courier } from './delivery/courier.ts';
import { outbox, receipts, sendAttempts } from './delivery/tables.ts';
import type { Desk } from './desk.ts';
import { diagnosticRoutes } from './diagnostics/routes.ts';
import { distributeToAvailable, distributionWorkers } from './distribution/distribute.ts';
import { hoursRoutes } from './hours/routes.ts';
import { businessHours, holidays } from './hours/tables.ts';
import { downloadWorkers } from './inbound/downloads.ts';
import { metaRoutes } from './inbound/meta-routes.ts';
import { parkedPayloads } from './inbound/parked.ts';
import { replayWorkers } from './inbound/receive.ts';
import { webhookRoutes } from './inbound/routes.ts';
import { markWorker } from './inbound/updates.ts';
import { listPresenter } from './lists.ts';
import { addressBookWorker } from './lookups/address-book.ts';
import { lookupRoutes } from './lookups/routes.ts';
import { cardPictures } from './messages/cards.ts';
import { messagePresenter } from './messages/events.ts';
import { groupWriters } from './messages/group-writers.ts';
import { messageRoutes } from './messages/routes.ts';
import { messages, messageSearch } from './messages/tables.ts';
import { notePresenters } from './notes/events.ts';
import { noteRoutes } from './notes/routes.ts';
import { mentions, notes } from './notes/tables.ts';
import { outageRoutes } from './outages/routes.ts';
import { outages } from './outages/tables.ts';
import { panelRoutes } from './panel/routes.ts';
import { ratings } from './ratings/ratings.ts';
import { scheduleRoutes } from './schedules/routes.ts';
import { scheduleSweep } from './schedules/sending.ts';
import { schedules } from './schedules/tables.ts';
import { farewells } from './snippets/farewells.ts';
import { quickMessages } from './snippets/quick-messages.ts';
import { farewellRoutes, quickMessageRoutes } from './snippets/routes.ts';
import { tagRoutes } from './tags/routes.ts';
import { contactTags, tags } from './tags/tables.ts';
import { templateRoutes } from './templates/routes.ts';
import { templates, templateWorker } from './templates/templates.ts';
import { ticketPresenter } from './tickets/events.ts';
import { keepQueueWithTickets, returnTicketsOfLeaver } from './tickets/handover.ts';
import { ticketRoutes } from './tickets/routes.ts';
import {
  protocolCounters,
  ticketActivities,
  ticketCounts,
  tickets,
  walletCounts,
} from './tickets/tables.ts';
import { transcriptRoutes } from './transcripts/routes.ts';
import { webchatRoutes } from './webchat/routes.ts';

function messaging(desk: Desk): Service {
  const keeper = new ChannelKeeper(desk);
  const courier = new Courier(desk, keeper);
  const answerer = new Answerer(desk, keeper);
  return {
    start() {
      keeper.start();
      courier.start();
      answerer.start();
    },
    // Leases are kept until the last send has settled, or the next holder would mark it in doubt.
    stop: () =>
      answerer
        .stop()
        .then(() => courier.stop())
        .finally(() => keeper.stop()),
  };
}

export const deskFeature = (desk: Desk): Feature => ({
  tables: [
    channels,
    channelLeases,
    channelRequests,
    channelTraffic,
    parkedPayloads,
    contacts,
    contactSearch,
    contactIdentities,
    conversations,
    tickets,
    ticketCounts,
    walletCounts,
    protocolCounters,
    ticketActivities,
    messages,
    cardPictures,
    groupWriters,
    outbox,
    sendAttempts,
    receipts,
    templates,
    vaultEntries,
    messageSearch,
    tags,
    contactTags,
    closingReasons,
    outages,
    notes,
    mentions,
    ticketBatches,
    batchTickets,
    businessHours,
    holidays,
    ratings,
    farewells,
    quickMessages,
    schedules,
  ],
  routes: [
    channelRoutes,
    contactRoutes,
    ticketRoutes,
    messageRoutes,
    lookupRoutes,
    templateRoutes,
    automaticRoutes,
    batchRoutes,
    closingReasonRoutes,
    farewellRoutes,
    hoursRoutes,
    noteRoutes,
    outageRoutes,
    panelRoutes,
    quickMessageRoutes,
    scheduleRoutes,
    tagRoutes,
    transcriptRoutes,
    diagnosticRoutes,
    webhookRoutes,
    metaRoutes,
    webchatRoutes,
  ].flatMap((routes) => routes(desk)),
  workers: [
    ...downloadWorkers(desk),
    ...replayWorkers(desk),
    ...batchWorkers(desk),
    ...distributionWorkers(desk),
    scheduleSweep(desk),
    silentCustomerSweep(desk),
    slowAgentSweep(desk),
    addressBookWorker(desk.db),
    archivedWorker(desk),
    profileWorker(desk),
    purgeWorker(desk),
    silenceWatch(desk),
    markWorker(desk.db),
    releaseWorker(desk),
    templateWorker(desk),
    walletWorker(desk.db),
  ],
  presenters: [
    channelPresenter(desk),
    ticketPresenter,
    messagePresenter,
    batchPresenter,
    listPresenter,
    ...notePresenters,
  ],
  hooks: [
    keepQueueWithTickets,
    unlinkDeletedQueue,
    returnTicketsOfLeaver,
    emptyDeletedWallet,
    distributeToAvailable,
    followCallSetting(desk),
    stopChannelsOfLeaver,
  ],
  services: [messaging(desk)],
});
