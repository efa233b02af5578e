export interface Addressed {
  email?: string | null
  account?: number | { email: string } | null
}

/** For a query of clients whose address will be shown: it brings their account's, and nothing else of it. */
export const WITH_ACCOUNT_EMAIL = { depth: 1, populate: { users: { email: true } } } as const

/** A client's address as staff are shown it. Mail goes to its account's, so a different one there is said too. */
export function shownEmail({ email, account }: Addressed): string | null {
  const mailed = typeof account === 'object' ? account?.email : undefined
  if (!email || !mailed || mailed === email) return email ?? mailed ?? null
  return `${email} (los correos van a ${mailed})`
}
