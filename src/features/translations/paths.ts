/** A form with its Basque fields showing, at that field of that tab if they are given. */
export function fieldPath(form: string, field = '', tab?: string): string {
  const params = new URLSearchParams({ campo: field, ...(tab && { pestana: tab }) })
  return `${form}?${params.toString()}`
}
