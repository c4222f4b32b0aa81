import type { settings as pt } from '../pt/settings.ts';

export const settings: typeof pt = {
  title: 'Settings',
  description: 'They hold for the whole company as soon as you change them.',
  saved: 'Setting saved.',
  never: 'Never',
  times_one: '{{count}} time',
  times_other: '{{count}} times',
  sections: {
    flow: 'How tickets move',
    sight: 'What agents see',
    agents: 'Day to day',
    crm: 'CRM',
    whatsapp: 'Groups and the phone',
  },
  distribution: {
    none: 'Off',
    random: 'Random',
    balanced: 'Balanced',
  },
  options: {
    autoDistribution: {
      label: 'Automatic distribution',
      hint: 'Gives pending tickets to those online in the queue. Balanced picks whoever has the fewest.',
    },
    returnToPending: {
      label: 'Return to the queue when an agent is slow',
      hint: 'How long a customer waits for an answer before the ticket is pending again.',
    },
    DirectTicketsToWallets: {
      label: "Send tickets to the wallet's owner",
      hint: "A contact in an agent's wallet goes straight to them, and others do not see it.",
    },
    requireClosingReason: {
      label: 'Require a closing reason',
      hint: 'Resolving needs a reason, if the queue has any.',
    },
    maxOutOfHoursMessages: {
      label: 'Repeat the out-of-hours message',
      hint: 'How many times at most one person gets it in 12 hours.',
    },
    NotViewAssignedTickets: {
      label: "Hide colleagues' tickets",
      hint: 'An agent sees only their own, and those that nobody holds.',
    },
    NotViewTicketsChatBot: {
      label: 'Hide chatbot tickets',
      hint: 'An agent sees them only once the bot has handed them over.',
    },
    disableSpying: {
      label: 'Prevent spying',
      hint: 'Only admins read a conversation before it is accepted.',
    },
    queueSeparatedMessages: {
      label: 'Separate messages by queue',
      hint: 'An agent does not read what was said while the ticket was in another queue.',
    },
    hideNumbers: {
      label: 'Hide phone numbers',
      hint: "Only admins and general supervisors see contacts' numbers.",
    },
    contactsAdminOnly: {
      label: 'Contact list for admins only',
      hint: 'Others reach only the contacts of the tickets that they see.',
    },
    hideTicketCounts: {
      label: 'Hide the counts on tabs',
      hint: 'Only supervisors and admins see how many tickets each tab has.',
    },
    requireSignature: {
      label: 'Require a signature',
      hint: "Every reply carries its writer's name. Only admins can turn that off.",
    },
    disableReopening: {
      label: 'Prevent reopening',
      hint: 'Only admins reopen a resolved ticket.',
    },
    auditMode: {
      label: 'Audit mode',
      hint: "Supervisors and admins read someone else's ticket without marking it read.",
    },
    listContactsWithoutTickets: {
      label: 'Show contacts without tickets in search',
      hint: "The list's search also brings contacts to start a conversation with.",
    },
    lanePerUser: {
      label: 'A board for each user',
      hint: 'Each person makes their own lanes, and admins can only read them. When off, everyone uses one board. Switching deletes nothing.',
    },
    shareCrm: {
      label: 'Share the CRM',
      hint: "With a board for each user, everyone can read their colleagues' boards, but not change them.",
    },
    groupnotification: {
      label: 'Notify of group messages',
      hint: 'Groups also play the sound and show a notification.',
    },
    rejectCalls: {
      label: 'Reject WhatsApp calls',
      hint: 'Holds for every QR code and PLUS channel. The reply is set on each channel.',
    },
    ignoreExternalMessages: {
      label: 'Ignore messages sent from the phone',
      hint: 'What staff send from the phone itself opens no ticket.',
    },
  },
  company: {
    title: 'Company',
    nameHint: 'As your staff see it.',
    timeZone: {
      label: 'Time zone',
      hint: 'Governs hours, holidays and schedules.',
    },
    language: {
      label: "Customers' language",
      hint: 'Used in greetings and the web chat.',
    },
    country: {
      label: 'Country',
      hint: 'Completes numbers typed without a code.',
    },
  },
};
