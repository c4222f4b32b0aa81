export const MB = 1024 * 1024;

/** Every limit that a user can meet. `docs/limits.md` lists them. */
export const limits = {
  jsonBodyBytes: MB,
  metaWebhookBytes: 4 * MB,
  templateValueLength: 1024,
  importDays: 30,
  wordingLength: 1000,
  noteLength: 5000,
  forward: { contacts: 5, messages: 10 },
  scheduleRepeats: 12,
  keywords: 30,
  tagsPerContact: 30,
  syncedMessages: 100,
  cards: { min: 2, max: 10, text: 160, buttons: 2, label: 20 },
  jsonDepth: 200,
  /** In one JSON text. A provider's may be a whole history. */
  jsonValues: { request: 100_000, provider: 500_000 },
  socketFrameBytes: 16 * 1024,
  nameLength: 120,
  passwordLength: { min: 8, max: 200 },
  messageLength: 20_000,
  visitorMessageLength: 4000,
  buttons: { min: 2, max: 10, length: 60 },
  /** Fewer `digits` than this would match most phone numbers. */
  searchLength: { min: 2, max: 100, digits: 4 },
  ticketsPerPage: 30,
  messagesPerPage: 30,
  contactsPerPage: 30,
  maxPageNumber: 1000,
  /** A search reports this many matches at most, since counting them all costs a scan. */
  searchCount: 1000,
  idsPerList: 200,
  agentUploads: { file: 50 * MB, total: 100 * MB, count: 20 },
  visitorUploads: { file: 20 * MB, total: 20 * MB, count: 5 },
  incomingFileBytes: 100 * MB,
} as const;

/** The browser's waits, in milliseconds. */
export const timings = {
  request: 20_000,
  send: 240_000,
  reconnect: { first: 1000, longest: 5000 },
  socketTimeout: 20_000,
  socketPing: 25_000,
  poll: 2000,
  toLogin: 2000,
  idleReload: 1_800_000,
  /** For a page's or a dialog's code. */
  download: 120_000,
} as const;
