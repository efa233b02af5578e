export const VALUATIONS_PATH = '/admin/valoraciones'
export const NEW_VALUATION_PATH = `${VALUATIONS_PATH}/nueva`

export function valuationPath(id: number): string {
  return `${VALUATIONS_PATH}/${String(id)}`
}
