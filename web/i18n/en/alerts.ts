import type { alerts as pt } from '../pt/alerts.ts';

export const alerts: typeof pt = {
  newMessage: 'New message',
  assigned: 'This ticket is now yours.',
  sla: 'This ticket is running out of time.',
  offer: 'Get notified of new messages',
  decline: 'Not now',
  allow: 'Turn on notifications',
  blocked:
    "The browser has blocked notifications. Allow them in the site's permissions, beside the address.",
  mute: 'Turn the sound off',
  unmute: 'Turn the sound on',
};
