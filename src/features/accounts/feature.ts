import { daysBefore, KEPT } from '@/domain/privacy'
import { query, sql } from '@/platform/database/query'
import type { Feature } from '@/shop/feature'

import { withAccountLinks } from './client-hooks'
import { accountChores } from './queries/account-chores'
import { accountEntries } from './queries/account-entries'
import { downloadTexts } from './texts/download'
import { accountFaults } from './texts/faults'
import { formTexts } from './texts/forms'
import { letters } from './texts/letters'
import { secondStepTexts } from './texts/second-step'
import { accountTexts } from './texts/texts'

/** Signing in, and linking accounts to clients. */
export const accounts: Feature = {
  views: [
    {
      path: '/ajustes/usuarios',
      title: 'Usuarios',
      needs: 'manageAccounts',
      setting: {
        group: 'shop',
        order: 20,
        icon: 'UserCog',
        about: 'Quién entra en la gestión, y las cuentas de las familias.',
      },
      screen: '/features/accounts/staff/accounts-screen#AccountsScreen',
    },
    {
      path: '/sin-permiso',
      title: 'Sin permiso',
      needs: 'serve',
      screen: '/features/accounts/staff/not-allowed#NotAllowed',
    },
  ],
  needs: 'manageAccounts',
  panels: { client: ['/features/accounts/staff/account-panel#AccountPanel'] },
  chores: accountChores,
  configure: (config) => ({
    ...config,
    collections: config.collections?.map((each) => (each.slug === 'clients' ? withAccountLinks(each) : each)),
  }),
  accountColumns: [
    { table: 'clients', column: 'account_id', onErase: 'unlink' },
    { table: 'users_sessions', column: '_parent_id', onErase: 'delete' },
    { table: 'sign_in_links', column: 'user_id', onErase: 'delete' },
    { table: 'second_steps', column: 'user_id', onErase: 'delete' },
    {
      table: 'payload_preferences_rels',
      column: 'users_id',
      onErase: (req, { id }) =>
        query(
          req,
          sql`delete from payload_preferences where id in (select parent_id from payload_preferences_rels where users_id = ${id})`,
        ),
    },
  ],
  download: [{ texts: downloadTexts, order: 10, read: accountEntries }],
  expiry: [
    (req, now) => query(req, sql`delete from users_sessions where expires_at <= ${now.toISOString()}`),
    (req, now) => query(req, sql`delete from sign_in_links where expires_at <= ${now.toISOString()}`),
    // After the links. Sending one again leaves the account as it was, so a live one keeps it.
    (req, now) =>
      query(
        req,
        sql`delete from users
            where confirmed_at is null and role = 'customer' and updated_at < ${daysBefore(now, KEPT.unconfirmedAccountDays)}
              and not exists (select 1 from sign_in_links where user_id = users.id)`,
      ),
  ],
  practice: [
    { collection: 'users', where: sql`sample`, listed: [60, 'cuenta de ejemplo', 'cuentas de ejemplo'] },
  ],
  texts: [accountFaults, formTexts, letters, secondStepTexts, accountTexts],
}
