const HIDDEN = '[hidden]'

const SECRET_KEY = /iban|password|token|secret|hash|salt|cookie|authorization|params/i

/** Where libraries quote the data that they failed on, and then whatever looks like an IBAN or a key. */
const RULES: [RegExp, string][] = [
  // Drizzle lists a failed query's values, and they may span lines.
  [/\bparams: [^]*/, `params: ${HIDDEN}`],
  [/\b(invalid input [^:\n]*: |malformed [^:\n]*: )"[^]*/, `$1${HIDDEN}`],
  [/^[^]* is not valid JSON/, `${HIDDEN} is not valid JSON`],
  [/(:\/\/[^\s/:@]*:)\S*@/g, `$1${HIDDEN}@`],
  [/(password|token|secret|\bcode)(["']?\s*[=:]\s*)("[^"]*"|'[^']*'|[^\s&,;]+)/gi, `$1$2${HIDDEN}`],
  [/\beyJ[\w.-]+/g, HIDDEN],
  [/\/v\/[\w-]+/g, `/v/${HIDDEN}`],
  // Names of tables, constraints and files are long too, but they are words in lower case.
  [/(?<![\w-])(?=[\w-]{22})(?![a-z_-]+(?![\w-]))(?!\d{8}_\d{6}_)[\w-]+/g, HIDDEN],
  [/[A-Z]{2}\d{2}(?: ?[A-Z\d]){11,30}/g, HIDDEN],
  [/[a-z]{2}\d{2}(?:[\s-]?[a-z]{4})?(?:[\s-]?\d){10,30}/gi, HIDDEN],
]

const MAX_TEXT = 4_000
const MAX_DEPTH = 6

export function scrubText(text: string): string {
  return RULES.reduce((rest, [pattern, cover]) => rest.replace(pattern, cover), text.slice(0, MAX_TEXT))
}

/** Only what names the fault. PostgreSQL's `detail`, for one, repeats the whole row. */
function describeError(error: Error, depth: number): object {
  const { code, table, column, constraint, digest } = error as Partial<Record<string, unknown>> & Error
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ +at ).*/gm)
  const facts = { message: error.message, code, table, column, constraint, digest, cause: error.cause }
  return { type: error.name, ...(scrub(facts, depth) as object), stack: frames }
}

/** A copy that is fit for the log: no IBAN, password or token, however deep in an error they sit. */
export function scrub(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return scrubText(value)
  if (typeof value === 'bigint') return String(value)
  if (typeof value !== 'object' || value === null || value instanceof Date) return value
  if (depth >= MAX_DEPTH || ArrayBuffer.isView(value)) return HIDDEN
  if (value instanceof Error) return describeError(value, depth + 1)
  if (Array.isArray(value)) return value.map((item) => scrub(item, depth + 1))
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      SECRET_KEY.test(key) ? HIDDEN : scrub(inner, depth + 1),
    ]),
  )
}
