import type { ComponentProps, ReactNode } from 'react'

import { pathIn } from '@/domain/locale'

import { useLocale } from './current-locale'

/** A link to one of our pages, in the language of this one. */
export function SiteLink({ href, ...anchor }: ComponentProps<'a'> & { href: string }): ReactNode {
  return <a href={pathIn(useLocale(), href)} {...anchor} />
}
