import type { auth as pt } from '../pt/auth.ts';

export const auth: typeof pt = {
  login: {
    title: 'Log in',
    description: 'Good to have you back.',
    submit: 'Log in',
    forgot: 'Forgot it? Ask an administrator for an access link.',
    recover: 'I forgot my password',
    signUp: 'Create a company',
    success: 'You are logged in.',
  },
  notSetUp: {
    title: 'Your company is yet to be created',
    description:
      'Open the one-time link printed in the terminal where Balcão was started. It looks like this:',
    lost: 'Lost the link? Restart Balcão to get another.',
  },
  company: {
    title: 'Welcome to Balcão',
    description: 'Create your company and the account that will manage it.',
    name: 'Company name',
    yourName: 'Your name',
    country: 'Country',
    language: "Customers' language",
    timeZone: 'Time zone',
    submit: 'Create company',
  },
  password: {
    title: 'Hello, {{name}}',
    description: 'Choose your password to log in to {{company}}.',
    submit: 'Save password and log in',
  },
  spent: {
    title: 'This link no longer works',
    description:
      'It was already used or has expired. If you have chosen a password, just log in. If not, ask whoever sent it for a new link.',
    action: 'Go to login',
  },
  code: {
    label: 'Verification code',
    hint: 'The 6 digits from your authenticator app, or a recovery code.',
  },
};
