export const CLIENTS_PATH = '/admin/collections/clients'

export function clientPath(id: number): string {
  return `${CLIENTS_PATH}/${String(id)}`
}
