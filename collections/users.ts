import type { Endpoint } from 'payload'

import { ROLES, SECOND_STEP_STATES } from '@/domain/account'
import { LANGUAGES } from '@/domain/client'
import { sessionCookieStrategy } from '@/platform/auth/session-strategy'
import { environment } from '@/platform/settings/environment'

import { allow, nobody, staffOrOwner } from '../access/rules'
import { deriveUserSearch, lockBeforeLogout, lockBeforeRefresh, readSecondStep } from '../hooks/users'
import { defineCollection } from './define'
import { flag } from './fields/flag'
import { day, searchText } from './fields/text'

const SESSION_DAYS = 42

/** Our own pages do these jobs. Payload's routes would let a caller pick a role, or skip our checks. */
const closedRoutes = [
  '/login',
  '/first-register',
  '/forgot-password',
  '/reset-password',
  '/unlock',
  '/verify/:id',
].map((path): Endpoint => ({ path, method: 'post', handler: () => new Response(null, { status: 404 }) }))

export const Users = defineCollection({
  slug: 'users',
  labels: { singular: 'Usuario', plural: 'Usuarios' },
  admin: { hidden: true, useAsTitle: 'email' },
  access: allow({ admin: 'serve', read: staffOrOwner('manageAccounts', 'id') }),
  auth: {
    tokenExpiration: SESSION_DAYS * 24 * 60 * 60,
    // Payload's lock-out would let anyone shut a person out by failing five times.
    maxLoginAttempts: 0,
    forgotPassword: { minRequestInterval: 0 },
    cookies: { sameSite: 'Lax', secure: environment().siteUrl.startsWith('https:') },
    strategies: [sessionCookieStrategy],
  },
  endpoints: closedRoutes,
  hooks: {
    beforeOperation: [lockBeforeRefresh],
    beforeChange: [deriveUserSearch],
    afterLogout: [lockBeforeLogout],
  },
  fields: [
    { name: 'role', type: 'select', options: [...ROLES], required: true, defaultValue: 'customer' },
    {
      name: 'secondStep',
      type: 'select',
      options: [...SECOND_STEP_STATES],
      virtual: true,
      hooks: { afterRead: [readSecondStep] },
    },
    { name: 'firstName', type: 'text' },
    { name: 'lastName', type: 'text' },
    { name: 'phone', type: 'text' },
    day('birthDate'),
    // What the family chose, for the client that it may not have yet. Once it has one, the client's counts.
    { name: 'language', type: 'select', options: [...LANGUAGES] },
    { name: 'confirmedAt', type: 'date' },
    // Payload wants a password from the start, so an invited account holds a random one that nobody knows.
    flag('hasPassword'),
    // The session that a recovery link opened, which may set a password without knowing the old one.
    { name: 'recoverySession', type: 'text', access: { read: nobody } },
    // Hash of the cookie left in the browser that registered, until the address is confirmed.
    { name: 'signUpHash', type: 'text', access: { read: nobody } },
    // After a change of address or an unlinking, only staff give this account a client.
    flag('linkOnHold'),
    // The family has changed its name, and staff have yet to say whether its client's follows.
    flag('renamed'),
    flag('sample'),
    searchText('nombre, email o teléfono'),
  ],
})
