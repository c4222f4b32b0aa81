import { z } from 'zod';
import { ContactSearch, Flag, Id, repeated, Search } from './fields.ts';

/** Brazil's federative units. */
export const State = z.enum(
  // prettier-ignore
  ['AC', 'AL', 'AM', 'AP', 'BA', 'CE', 'DF', 'ES', 'GO', 'MA', 'MG', 'MS', 'MT', 'PA', 'PB', 'PE', 'PI', 'PR', 'RJ', 'RN', 'RO', 'RR', 'RS', 'SC', 'SE', 'SP', 'TO'],
);
export type State = z.infer<typeof State>;

/** A contact must meet every part that is given, and any one item of a list. It reads the same in a query and in a body. */
export const ContactFilter = z
  .object({
    searchParam: ContactSearch,
    tagIds: repeated(Id('tag')),
    laneIds: repeated(Id('lane')),
    /** The users who own the wallets. */
    walletIds: repeated(Id('user')),
    /** Counts as one more wallet: nobody's. */
    withoutWallet: Flag,
    states: repeated(State),
    /** Has this extra field, with `extraValue` if that is given. Case and accents are ignored. */
    extraName: Search,
    extraValue: Search,
  })
  .partial();
export type ContactFilter = z.infer<typeof ContactFilter>;
