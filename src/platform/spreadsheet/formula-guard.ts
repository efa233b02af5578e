// A spreadsheet runs a CSV field that starts with one of these as a formula, quoted or not. Apostrophes that
// are already in front count too, so that taking one away always gives back what was written.
const RUNS = /^'*[=+\-@\t\r]/

export function guardFormula(text: string): string {
  return RUNS.test(text) ? `'${text}` : text
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && RUNS.test(text) ? text.slice(1) : text
}
