export type SearchParams = Record<string, string | string[] | undefined>

export function firstValue(value: SearchParams[string]): string {
  return (Array.isArray(value) ? value[0] : value) ?? ''
}

/** An address with only the parameters that have a value. */
export function withParams(path: string, params: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path
}
