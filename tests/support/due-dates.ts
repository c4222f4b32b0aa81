import { changeAccess } from '../../appliance/accounts/access/changes.ts';
import { tenants } from '../../appliance/accounts/tenants/tenants.ts';

/** Makes a company overdue. It is written directly, since the API takes no date in the past. */
export const backdate = ({ db }, id, dueDate) =>
  db.write(async (tx) => {
    await changeAccess(tx, id);
    await tx.update(tenants, { id }, { due_date: dueDate });
  });
