/** One address for staff and the family: the access rules say who gets the file. */
export function documentPath(id: number): string {
  return `/cuenta/documento/${String(id)}`
}
