import { z } from 'zod';
import { PlatformOption } from '../../accounts/platform-options.ts';
import { ExtrasInput, SignupRules, Smtp } from '../../contract/site-admin.ts';

export const smtpOption = new PlatformOption(
  'smtp',
  Smtp.extend({ failure: z.string().nullable() }).nullable(),
  null,
);

export const signupOption = new PlatformOption('signup', SignupRules, {
  isOpen: false,
  trialDays: 7,
});

export const extrasOption = new PlatformOption('extras', ExtrasInput, {
  banner: null,
  joker: null,
  link1: null,
  link2: null,
});
