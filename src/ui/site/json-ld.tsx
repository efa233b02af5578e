import type { ReactNode } from 'react'

/** Structured data. With every `<` escaped, no text in it can close the script. */
export function JsonLd({ data }: { data: object }): ReactNode {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c')
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />
}
