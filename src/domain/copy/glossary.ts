import type { Glossary } from '../translation'
import { startingCopy } from './copy'
import { sampleCopy } from './samples'

function pairsOf(es: unknown, eu: unknown): [string, string][] {
  if (typeof es === 'string') return [[es, eu as string]]
  return Object.entries(es as object).flatMap(([key, text]) =>
    pairsOf(text, (eu as Record<string, unknown>)[key]),
  )
}

/** The Basque of the texts that we wrote. No shop stores it. */
export const OUR_GLOSSARY: Glossary = new Map(
  [startingCopy, sampleCopy].flatMap(({ es, eu }) => pairsOf(es, eu)),
)
