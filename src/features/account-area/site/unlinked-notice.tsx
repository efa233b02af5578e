import { Hourglass } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { pathIn } from '@/domain/locale'
import { useLocale } from '@/features/website/site/current-locale'

import { sectionPath } from '../sections'
import { areaTexts } from '../texts/texts'

export function UnlinkedNotice(): ReactNode {
  const locale = useLocale()
  const words = areaTexts[locale].unlinked
  return (
    <section
      aria-label={words.title}
      className="bg-honey-soft border-honey flex flex-wrap items-center gap-x-4 gap-y-3 rounded-3xl border p-4 sm:pl-6"
    >
      <Hourglass aria-hidden strokeWidth={1.75} className="shrink-0" />
      <p className="flex-1 basis-48 leading-snug">
        <strong className="block font-semibold">{words.title}</strong>
        {words.text}
      </p>
      <Link
        href={pathIn(locale, sectionPath('contacto'))}
        prefetch={false}
        className="button button--quiet max-sm:w-full"
      >
        {words.contact}
      </Link>
    </section>
  )
}
