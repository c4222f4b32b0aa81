import { SetupError } from '../../appliance/operator.ts';

/** The setting may be unset, or may have changed since the backup was made. */
export const needsPassphrase = (error: unknown) =>
  error instanceof SetupError && ['locked', 'wrongPassphrase'].includes(error.trouble?.name ?? '');
