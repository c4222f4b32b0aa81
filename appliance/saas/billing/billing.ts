import type { Desk } from '../../desk/desk.ts';
import type { OpenGateway } from '../../providers/payments/port.ts';

export interface Billing extends Desk {
  openGateway: OpenGateway;
}
