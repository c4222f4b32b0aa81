import type { channels as pt } from '../pt/channels.ts';

export const channels: typeof pt = {
  title: 'Channels',
  description: 'Where customers reach you.',
  new: 'New channel',
  edit: 'Edit channel',
  chooseType: 'Which channel do you want to connect?',
  connect: 'Connect',
  queue: 'Queue',
  queueHint: 'Where new tickets go.',
  sites: 'Sites',
  account: 'Account',
  lastReceived: 'Last received',
  lastSent: 'Last sent',
  downSince: 'Down since',
  wasDown: 'Last down',
  noMessage: 'None yet',
  try: 'Try as a customer',
  restart: 'Reconnect',
  replaceToken: 'Replace the token',
  bringBack: 'Bring back',
  saved: 'Channel {{name}} saved.',
  restarted: 'Connecting {{name}}.',
  statuses: {
    connecting: 'Connecting',
    pairing: 'Waiting for the phone',
    connected: 'Connected',
    disconnected: 'Disconnected',
    archived: 'Archived',
  },
  problems: {
    credentials: {
      description: 'The token was refused',
      detail: 'It is incomplete or was revoked. Copy the current token and replace it here.',
    },
    unreachable: {
      description: 'The service is not answering',
      detail: 'We keep trying. If it lasts, check that the server can reach the internet.',
    },
    conflict: {
      description: 'Another program is using this account',
      detail: 'Stop it, or get a new token, and reconnect.',
    },
    'account-in-use': {
      description: 'This account is already on another channel',
      detail: 'Archive the other channel and reconnect, or use another account.',
    },
    'webhook-refused': {
      description: "The service refused Balcão's address",
      detail:
        'BALCAO_PUBLIC_URL must be a public https address with a valid certificate. Mend it and reconnect.',
    },
    restricted: {
      description: 'The account is restricted',
      detail:
        "Look in the service's dashboard for a lock, a payment that is due or an unregistered number. Settle it and reconnect.",
    },
    'logged-out': {
      description: 'The phone was unlinked',
      detail: 'To receive and send again, ask for a new code and link the phone.',
    },
    'pairing-expired': {
      description: 'The code has expired',
      detail: 'It was not used in time. With the phone at hand, ask for another.',
    },
    outdated: {
      description: 'WhatsApp refused this version',
      detail: 'Whoever runs the server must update Balcão. Then reconnect.',
    },
    'secrets-unreadable': {
      description: 'The saved token cannot be read',
      detail: "The server's encryption key has changed. Enter the token again.",
    },
    demo: {
      description: 'Demo channel',
      detail: 'It never connects, and replies wait. To serve real customers, create a new channel.',
    },
  },
  empty: {
    title: 'No channel is connected',
    description: 'Connect a channel to receive messages. The web chat is ready in a minute.',
    action: 'Connect a channel',
  },
  archived: {
    title: 'Archived',
    description: 'They keep their history and do not count towards the plan.',
  },
  archive: {
    action: 'Archive',
    title: 'Archive {{name}}?',
    description:
      'The channel stops receiving and sending messages. Its history is kept, and you can bring it back at any time.',
    done: 'Channel {{name}} archived.',
  },
  install: {
    action: 'Add to your site',
    title: 'Put the chat on your site',
    description: 'The chat already works. You can try it now, before touching your site.',
    label: 'Embed code',
    hint: 'Paste this line before </body> on each page that should show the chat.',
  },
  webchat: {
    pitch: 'A chat bubble on any site, with one line of code.',
    new: 'New web chat',
    welcome: 'Welcome message',
    welcomeHint: 'Shown when a visitor opens the chat. Left blank, a standard greeting is used.',
    sites: 'Allowed sites',
    sitesHint: 'Separate them with commas. Left blank, any site may show the chat.',
    sitesPlaceholder: 'E.g. www.example.com',
    anySite: 'Any site',
  },
  telegram: {
    pitch: 'Chats and groups through a bot of your own.',
    new: 'New Telegram channel',
    steps: {
      open: 'In Telegram, open <botfather>@BotFather</botfather>.',
      create: "Send <code>/newbot</code> and choose your bot's name and username.",
      copy: 'Copy the token that it answers with and paste it below.',
    },
    token: 'Bot token',
    tokenHint: 'It is stored encrypted and never shown again.',
    keepToken: 'Leave blank to keep the present one. To see the token, send /token to @BotFather.',
  },
  whatsapp: {
    pitch: 'Link your phone, as with WhatsApp Web. It has groups, but no buttons.',
    new: 'New WhatsApp channel by QR code',
    risk: {
      description: 'This connection is unofficial',
      detail:
        'WhatsApp can ban the number, above all if it writes to people who did not ask. If you cannot afford to lose this number, use official WhatsApp.',
    },
    pairingNumber: 'Number to link by code',
    pairingNumberHint:
      'With the country code, such as 55 11 99999-0000. Left blank, a QR code is shown.',
    importDays: 'Days of history',
    importDaysHint: 'Chats brought from the phone on linking. From 0 to {{most}}.',
    importStartDate: 'Import messages from',
    importEndDate: 'Import messages until',
    importStartHint: 'Optional. They come from the phone on linking.',
    importEndHint: 'At most {{most}} days later, in the company’s time zone.',
    rejectCalls: 'Reject calls',
    callMessage: 'Message for callers',
    callMessageHint: 'Left blank, the call is rejected with no message.',
    proxy: 'Proxy',
    proxyHint: 'Optional. E.g. http://user:password@host:3128',
    keepProxy: 'A proxy is saved. Leave blank to keep it.',
    removeProxy: 'Remove the proxy',
    lostSession:
      'The saved session no longer works. Disconnect, and link the phone again. If the channel uses a proxy, enter it again.',
  },
  pairing: {
    action: 'Link the phone',
    steps: {
      open: 'Open WhatsApp on the phone, and go to its menu or settings.',
      devices: 'Tap <b>Linked devices › Link a device</b>.',
      qr: 'Point the camera at the QR code below.',
      code: 'Tap <b>Link with phone number instead</b> and type the code below.',
    },
    qr: 'WhatsApp QR code',
    waiting: 'Talking to WhatsApp…',
    renew: { qr: 'New QR code', code: 'New code' },
    done: 'The phone is linked to {{name}}.',
  },
  disconnect: {
    action: 'Disconnect',
    title: 'Disconnect {{name}}?',
    description:
      'The channel stops receiving and sending until you link a phone again. Its history is kept.',
    done: 'Channel {{name}} disconnected.',
  },
  'whatsapp-cloud': {
    pitch:
      "Through Meta's API, with buttons and templates. After 24 hours of customer silence, only templates.",
    new: 'New official WhatsApp channel',
    steps: {
      app: "In <apps>Meta's app dashboard</apps>, open or create an app with WhatsApp.",
      ids: 'Under <b>WhatsApp › API Setup</b>, copy the IDs of the number and the account.',
      token:
        'In the <business>business settings</business>, under <b>System users</b>, generate a token with <code>whatsapp_business_messaging</code> and <code>whatsapp_business_management</code>.',
      secret: 'Back in the app, copy the secret under <b>App settings › Basic</b>.',
    },
    phoneNumberId: 'Phone number ID',
    phoneNumberIdHint: "Meta's code, not the number itself.",
    businessAccountId: 'WhatsApp Business account ID',
    businessAccountIdHint: 'Also called the WABA ID.',
    accessToken: 'Access token',
    accessTokenHint: 'Use one that never expires: the temporary one lasts only hours.',
    appSecret: 'App secret',
    appSecretHint: 'With it we check that each message really came from Meta.',
    keepSecret: 'Leave blank to keep the present one.',
    webhookToken: 'Verify token',
    webhookTokenHint:
      'We made this for you to paste at Meta when you set up the webhook. Copy it: it cannot be looked up later.',
    newWebhookToken: 'Make a new verify token',
    newWebhookTokenHint: 'It takes effect when you save. Copy it now: it is not shown again.',
    version: 'API version',
    versionHint: 'Change it only if Meta asks.',
    refusedToken:
      'It has expired, was revoked or does not reach this number. Check the IDs, generate a permanent token under System users at Meta, and replace it here.',
    templates: 'Message templates',
    fallback: {
      description:
        'Fallback: if Meta refuses a message, it goes through a wwebjs-api server of yours, linked to the same number. It is unofficial, and the number can be banned.',
      url: 'wwebjs-api server',
      urlHint: 'Left blank, there is no fallback.',
      session: 'Session name',
      key: 'API key',
    },
  },
  webhook: {
    action: 'Set up the webhook',
    title: 'Set up the webhook at Meta',
    description: "It is how customers' messages get here. Once for each app is enough.",
    steps: {
      open: 'In <apps>your app</apps>, open <b>WhatsApp › Configuration</b>.',
      paste: 'Paste the URL and the verify token, and press <b>Verify and save</b>.',
      subscribe:
        'Subscribe to the fields <code>messages</code>, <code>smb_message_echoes</code> and <code>message_template_status_update</code>.',
    },
    url: 'Callback URL',
    lastChance: 'This is the last time that it is shown.',
    lostToken:
      'The verify token is not shown again. If you did not keep it, edit the channel and make a new one.',
    insecure: {
      description: 'Meta takes only https addresses',
      detail:
        'No message will arrive at this one. Whoever runs the server must set BALCAO_PUBLIC_URL to a public https address.',
    },
  },
  register: {
    action: 'Register the number',
    description:
      'A number that is new to the official API sends and receives only once it is registered. If yours already works, there is nothing to do.',
    pin: '6-digit PIN',
    pinHint:
      'The one of two-step verification. If the number has none, this becomes its PIN: write it down.',
    warning:
      "Meta allows ten tries in 72 hours. After that it locks the number's registration for three days.",
    submit: 'Register',
    done: 'The number of {{name}} is registered.',
  },
  parked: {
    action: 'Parked payloads',
    title: 'Parked payloads of {{name}}',
    description:
      'The channel received these, and Balcão could not read or store them. They are worth replaying after an update.',
    latest: 'Here are the latest {{shown}} of {{total}}.',
    content: 'Show the content',
    replay: 'Replay',
    discard: 'Discard',
    discardForGood: 'Discard for good',
    stored: 'The payload was stored.',
    stillUnreadable: 'This payload still cannot be read. It stays parked.',
    empty: {
      title: 'Nothing is parked',
      description: 'If something arrives that Balcão cannot read, it is kept here.',
    },
  },
  groups: { whatsapp: 'WhatsApp: three ways to connect', others: 'Other channels' },
  traits: {
    official: 'Official',
    unofficial: 'Risk of a ban',
    free: 'Free',
    metaCharges: 'Meta charges for use',
    subscription: 'Separate subscription',
  },
  user: 'Agent',
  userHint: 'New tickets wait for this person.',
  anyUser: 'Anyone',
  inactiveUser: 'Deactivated user',
  eventsAction: 'Post events (webhook)',
  transcriptionAction: 'Transcribe voice notes',
  advanced: 'Advanced options',
  retries: 'Tries to connect',
  default: {
    badge: 'Default',
    set: 'Use as default',
    unset: 'Stop using as default',
    done: 'New chats now start on {{name}}.',
  },
  warnings: {
    silent: {
      description: 'Nothing has come in for unusually long',
      detail:
        'Send a test message. If it does not show up, reconnect and check the account at the service.',
    },
    'new-chats-paused': {
      description: 'WhatsApp has barred this number from starting chats',
      detail:
        'Messages to new contacts are waiting, and replies go as usual. Resume only once the notice is gone from the phone.',
    },
    'no-ffmpeg': {
      description: 'A voice note went as a file',
      detail: 'To send voice notes, whoever runs the server needs to install ffmpeg.',
    },
  },
  resume: {
    action: 'Resume sending',
    title: 'Resume sending on {{name}}?',
    description:
      'The waiting messages to new contacts start to go. If the restriction still holds, insisting can get the number banned for good.',
    done: 'Sending on {{name}} resumed.',
  },
  work: {
    live: 'Tickets in progress',
    closed: 'Resolved tickets',
    target: 'Move those in progress to',
    targetHint:
      'Optional. Waiting replies go along, and the customer then hears from the other number.',
    choose: 'Choose a channel',
    move: 'Move',
    schedules: 'Scheduled messages',
    senders: 'Campaigns, tunnels and API',
    sendersFate: {
      moved: 'Moved to the other channel: {{names}}. Campaigns that were sending are paused.',
      left: 'Left, since the other channel refuses the file or needs another template: {{names}}.',
    },
    noTarget: 'To move those in progress, first connect another WhatsApp channel.',
    moved_zero: 'No ticket was moved.',
    moved_one: '{{count}} ticket was moved.',
    moved_other: '{{count}} tickets were moved.',
    left_one:
      "{{count}} stayed on this channel. A ticket cannot move without the contact's phone number.",
    left_other:
      "{{count}} stayed on this channel. A ticket cannot move without the contact's phone number.",
    pending: 'Press Move, or clear the choice, to go on.',
  },
  remove: {
    title: 'Delete {{name}}?',
    rather:
      'Would you rather archive it? The channel stops and frees its place in the plan, but the history is kept.',
    archive: 'Archive instead',
    description:
      "Deleting erases all of this channel's tickets, messages and files for good. It cannot be undone.",
    confirm: 'To delete it, type “{{name}}”',
    action: 'Delete for good',
    done: 'Channel {{name}} deleted.',
  },
  contacts: {
    action: "Bring in the phone's contacts",
    description:
      "The contacts in the phone's address book will show in Balcão. Nobody gets a message from this.",
    submit: 'Bring them in',
    found_one: 'Bringing in {{count, number}} contact.',
    found_other: 'Bringing in {{count, number}} contacts.',
  },
  check: {
    action: 'Check a number',
    submit: 'Check',
    exists: '{{number}} is on WhatsApp.',
    missing: '{{number}} is not on WhatsApp.',
  },
  'whatsapp-plus': {
    pitch: 'Also by QR code, but through the uazapi service. It has groups, buttons and carousels.',
    new: 'New WhatsApp PLUS channel',
    steps: {
      create: "In uazapi's panel, create an instance just for this channel.",
      copy: "Copy the server's address and the instance's token.",
      pair: 'Press <b>Connect</b> with the phone at hand. The webhook is set up for you.',
    },
    server: 'Server',
    serverHint: 'Such as https://yourcompany.uazapi.com',
    token: 'Instance token',
    tokenHint: 'Not the admin token.',
  },
  page: {
    humanAgent: 'Meta has approved Human Agent for this app',
    humanAgentHint:
      'With it, agents have 7 days to reply instead of 24 hours. Without the approval, Meta refuses those replies.',
    tokenHint: 'Use a long-lived one: the temporary one expires within hours.',
    refusedToken:
      'It has expired, was revoked or gives no access to this account. Check the ID, make another token in your Meta app and replace it here.',
    restricted:
      'Check at Meta that the app is approved, that the account allows access to messages and that nothing is blocked. Then reconnect.',
  },
  messenger: {
    pitch: "Your Facebook Page's messages and comments.",
    new: 'New Messenger channel',
    accountId: 'Page ID',
    steps: {
      app: "In <apps>Meta's app dashboard</apps>, open or create an app with Messenger.",
      token:
        "In Messenger's settings, connect the Page, copy its ID and make a token with <code>pages_messaging</code>.",
      webhook: 'In <apps>your app</apps>, open <b>Webhooks</b> and choose <b>Page</b>.',
      subscribe:
        'Subscribe to <code>messages</code>, <code>message_echoes</code>, <code>message_deliveries</code>, <code>message_reads</code>, <code>message_reactions</code>, <code>message_edits</code>, <code>messaging_postbacks</code> and, for comments, <code>feed</code>.',
    },
  },
  instagram: {
    pitch: "Your professional account's messages, stories and comments.",
    new: 'New Instagram channel',
    accountId: 'Instagram account ID',
    steps: {
      app: "In <apps>Meta's app dashboard</apps>, open or create an app with Instagram. The account must be a professional one and allow access to messages.",
      token:
        'Add the account, copy its ID and make a token with access to messages and comments. The token of the Page linked to it works too.',
      secret:
        "Copy the Instagram app secret from the same screen. With a Page's token, use the one in <b>App settings › Basic</b>.",
      webhook: 'In <apps>your app</apps>, open <b>Webhooks</b> and choose <b>Instagram</b>.',
      subscribe:
        'Subscribe to <code>messages</code>, <code>message_reactions</code>, <code>messaging_seen</code>, <code>messaging_postbacks</code>, <code>comments</code> and <code>live_comments</code>.',
    },
  },
  hub: {
    pitch:
      'Official WhatsApp, Instagram or Messenger through your NotificaMe account, with no Meta app of your own.',
    new: 'New NotificaMe Hub channel',
    steps: {
      connect:
        "On NotificaMe Hub's site, connect the WhatsApp, Instagram or Page that you want to serve.",
      copy: "Copy the <b>account's</b> token, not a channel's, and paste it below.",
      pick: 'Press <b>Find channels</b> and pick one. The webhook is set up for you.',
    },
    token: 'Account token',
    find: 'Find channels',
    channel: 'Hub channel',
    findFirst: 'Find the channels to pick one',
    keepChannel: 'The same as now',
    none: "The hub listed no channels. Connect one on its site, or paste the channel's token here.",
    channelToken: 'Channel token',
    network: 'Network',
    networkHint: 'Choose one only if the hub does not say.',
    automatic: 'Automatic',
    versionHint: 'Change it only if NotificaMe asks.',
    unlisted:
      "Check the account token and search again. If it is right, paste the channel's token here.",
  },
};
