import type { Locale } from './locale'

/** A sentence that is not written until its reader's language is known. It looks in a dictionary. */
export type Translated = (locale: Locale) => string

/** What only staff read is plain Spanish. */
export type Wording = string | Translated

export function say(wording: Wording, locale: Locale): string {
  return typeof wording === 'string' ? wording : wording(locale)
}

/**
 * The `error` of a zod check. An issue's message can only be a string, so the wording travels beside it: zod copies
 * to the finished issue whatever this leaves on the raw one.
 */
export function saying(wording: Wording): { error: (issue: object) => string } {
  return {
    error: (issue) => {
      Object.assign(issue, { wording })
      return say(wording, 'es')
    },
  }
}

/** For a refinement that adds its own issue. */
export function issueSaying(wording: Wording): { code: 'custom'; message: string } & Record<string, Wording> {
  return { code: 'custom', message: say(wording, 'es'), wording }
}

export function wordingOf(issue: { message: string; wording?: Wording }): Wording {
  return issue.wording ?? issue.message
}
