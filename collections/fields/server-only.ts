import { serverWritten } from '../../access/field-rules'

/** For a field that only the server writes, and that the generated admin neither shows nor filters by. */
export const SERVER_ONLY = {
  access: serverWritten,
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
}
