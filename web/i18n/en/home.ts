import type { home as pt } from '../pt/home.ts';

export const home: typeof pt = {
  greeting: {
    morning: 'Good morning, {{name}}',
    afternoon: 'Good afternoon, {{name}}',
    evening: 'Good evening, {{name}}',
  },
  description: 'Here is how things stand at {{company}}.',
  totals: { pending: 'Pending', open: 'Open', queueless: 'No queue', available: 'Available' },
  dashboard: {
    title: 'Performance',
    ownTitle: 'Your performance',
    metrics: {
      created: 'New',
      resolved: 'Resolved',
      rating: 'Average rating',
      waitSeconds: 'Average wait',
      firstReplySeconds: 'Average first reply',
      handlingSeconds: 'Average handling',
    },
    hints: {
      created: 'Tickets that began in the period.',
      resolved: 'Resolutions made in the period, even if the ticket was reopened later.',
      rating: 'The average of the scores from 1 to 5 that customers gave in the period.',
      waitSeconds: 'From arriving, or leaving the chatbot, until someone takes it.',
      firstReplySeconds:
        "From the customer's first message to a person's first. Automatic replies do not count.",
      handlingSeconds: 'From when someone takes it until it is resolved.',
    },
    before: 'before: {{value}}',
    compared: 'Compared with {{days}}. Click a figure to see its tickets.',
    timeline: { hour: 'Tickets by hour', day: 'Tickets by day', month: 'Tickets by month' },
    queues: 'New by queue',
    channels: 'New by channel',
    hours: 'When customers write',
    weekday: 'Day',
    hour_one: '{{day}} {{hour}}h: {{count}} ticket',
    hour_other: '{{day}} {{hour}}h: {{count}} tickets',
    scores: 'Ratings',
    team: 'Team',
    person: 'Person',
    nobody: 'No agent',
    openNow: 'Open now',
    presence: { title: 'Now', online: 'Online', paused: 'Paused', offline: 'Offline' },
    none: 'Nothing in this period.',
    empty: {
      title: 'No tickets in this period',
      hint: 'Figures appear here as customers write. You can also choose another period.',
    },
  },
  channels: { title: 'Channels', empty: 'No channel is connected yet.' },
  queues: {
    title: 'Your queues',
    empty: 'You are in no queue yet, so you see your own tickets and pending ones with no queue.',
    seesAll: 'Your profile sees the tickets of every queue.',
  },
  steps: {
    title: 'First steps',
    progress: '{{done}} of {{total}}',
    hide: 'Hide',
    done: 'Done',
    channel: {
      title: 'Connect a channel',
      description: 'WhatsApp, Instagram, Telegram or the web chat, which is ready in a minute.',
      action: 'Connect channel',
    },
    chat: {
      title: 'Receive the first message',
      description:
        'With the channel connected, write as a customer would and watch the conversation arrive.',
    },
    queue: {
      title: 'Create a queue',
      description: 'Queues such as Sales and Support take each conversation to the right person.',
      action: 'Create queue',
    },
    colleague: {
      title: 'Invite a colleague',
      description: 'They get a link from you and choose their own password.',
      action: 'Invite',
    },
  },
};
