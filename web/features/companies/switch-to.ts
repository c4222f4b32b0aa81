import type { Login } from '../../../appliance/contract/auth.ts';
import { startSession } from '../../api/session.ts';

/** Becomes another user. The address changes silently, or the guard would judge it by the wrong one's rights. */
export function switchTo({ token, userId }: Login, path: string): void {
  history.replaceState(null, '', `#${path}`);
  startSession(token, userId);
  location.reload();
}
