import { ChevronRight } from 'lucide-react'
import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { pathIn } from '@/domain/locale'
import { type Filter, FILTERS } from '@/domain/valuation/progress'
import { currentLocale, useLocale, useTexts } from '@/features/website/site/current-locale'
import { attempt } from '@/platform/requests/attempt'
import { Bag } from '@/ui/illustrations/bag'
import { firstValue, type SearchParams } from '@/ui/search-params'

import { familyListPath, familyValuationPath } from '../paths'
import { listOwnValuations } from '../queries/own-valuations'
import type { FamilyValuation } from '../queries/view'
import { offerTexts } from '../texts/texts'
import { Amount } from './amount'
import { StatusChips } from './status-chips'

const NOTICES = new Map<string, 'notFound' | 'detailBroken'>([
  ['no-encontrada', 'notFound'],
  ['error', 'detailBroken'],
])

function Row({ valuation }: { valuation: FamilyValuation }): ReactNode {
  const locale = useLocale()
  const texts = offerTexts[locale]
  const { id, reference, date, receivedCount, offer } = valuation
  return (
    <li className="card hover:border-sage-deep relative grid gap-3 transition-colors sm:p-6">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
        <div>
          <h3 className="text-xl">
            <Link
              href={pathIn(locale, familyValuationPath(id))}
              prefetch={false}
              className="after:absolute after:inset-0"
            >
              {reference}
            </Link>
          </h3>
          <p className="text-ink-soft text-sm">{texts.deliveredOn({ day: date })}</p>
        </div>
        <Amount valuation={valuation} size="text-2xl" />
      </div>
      <StatusChips valuation={valuation} />
      <p className="text-ink-soft flex items-center justify-between gap-3 text-sm">
        {receivedCount > 0 ? texts.list.received({ count: receivedCount }) : texts.list.uncounted}
        {offer && ` · ${texts.list.outcome(offer)}`}
        <ChevronRight size={20} aria-hidden className="shrink-0" />
      </p>
    </li>
  )
}

function Filters({ current }: { current: Filter }): ReactNode {
  const locale = useLocale()
  const texts = offerTexts[locale]
  return (
    <nav
      aria-label={texts.list.filter}
      className="-mx-5 flex gap-2 overflow-x-auto px-5 py-1 sm:mx-0 sm:flex-wrap sm:px-0"
    >
      {FILTERS.map((filter) => (
        <Link
          key={filter}
          href={pathIn(locale, familyListPath({ estado: filter === 'todos' ? null : filter }))}
          prefetch={false}
          scroll={false}
          aria-current={filter === current ? 'true' : undefined}
          className="border-ink/25 hover:bg-sand aria-[current]:bg-ink flex min-h-11 shrink-0 items-center rounded-full border px-4 text-sm font-semibold aria-[current]:text-white"
        >
          {texts.filters[filter]}
        </Link>
      ))}
    </nav>
  )
}

function Alert({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="bg-terra-soft text-terra-deep rounded-xl px-4 py-3 font-medium">
      {children}
    </p>
  )
}

function Valuations({ valuations, filter }: { valuations: FamilyValuation[]; filter: Filter }): ReactNode {
  const texts = useTexts(offerTexts)
  if (valuations.length === 0 && filter === 'todos') {
    return (
      <div className="card grid justify-items-center gap-3 text-center">
        <Bag className="w-36" />
        <h3 className="text-2xl">{texts.list.emptyTitle}</h3>
        <p className="text-ink-soft max-w-sm">{texts.list.empty}</p>
      </div>
    )
  }
  return (
    <>
      <Filters current={filter} />
      {valuations.length === 0 ? (
        <p className="card text-ink-soft text-center">{texts.list.noMatch}</p>
      ) : (
        <ul className="grid gap-4">
          {valuations.map((valuation) => (
            <Row key={valuation.id} valuation={valuation} />
          ))}
        </ul>
      )}
    </>
  )
}

export async function ValuationList({
  req,
  searchParams,
}: {
  req: PayloadRequest
  searchParams: SearchParams
}): Promise<ReactNode> {
  const locale = await currentLocale()
  const texts = offerTexts[locale]
  const filter = FILTERS.find((each) => each === searchParams.estado) ?? 'todos'
  const notice = NOTICES.get(firstValue(searchParams.aviso))
  const result = await attempt(req, texts.list.broken, () => listOwnValuations(req, filter))

  return (
    <section className="grid grid-cols-1 gap-5">
      <h2 className="text-3xl">{texts.list.title}</h2>
      {notice && <Alert>{texts.list[notice]}</Alert>}
      {result.ok ? (
        <Valuations valuations={result.value} filter={filter} />
      ) : (
        <Alert>
          {result.message}.{' '}
          <a href={pathIn(locale, familyListPath())} className="underline">
            {texts.list.retry}
          </a>
        </Alert>
      )}
    </section>
  )
}
