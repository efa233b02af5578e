export function clientPath(id: number): string {
  return `/admin/collections/clients/${String(id)}`
}
