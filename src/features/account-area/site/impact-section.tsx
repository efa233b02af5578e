import { can } from '@access/permissions'
import { Coins, Droplets, HeartHandshake, Leaf, type LucideIcon } from 'lucide-react'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { formatEuros, formatNumber } from '@/domain/money'
import { currentLocale, useTexts } from '@/features/website/site/current-locale'
import { SiteLink } from '@/features/website/site/site-link'
import { ClothesLine } from '@/ui/illustrations/clothes-line'

import { readImpact } from '../queries/read-impact'
import { impactTexts } from '../texts/impact'
import { ImpactSettings } from './impact-settings'

interface TileProps {
  icon: LucideIcon
  colour: string
  name: string
  figure: string
  note: string | false
}

function Tile({ icon: Icon, colour, name, figure, note }: TileProps): ReactNode {
  return (
    <li className={`grid content-start gap-1 rounded-3xl p-4 sm:p-6 ${colour}`}>
      <span className="flex items-center gap-2 text-sm leading-tight font-semibold">
        <Icon size={20} strokeWidth={1.75} aria-hidden className="shrink-0" />
        {name}
      </span>
      <span className={`font-display mt-1 sm:text-4xl ${figure.length > 9 ? 'text-xl' : 'text-[1.6rem]'}`}>
        {figure}
      </span>
      {note && <span className="text-ink-soft text-sm leading-snug">{note}</span>}
    </li>
  )
}

function Tiles({ impact, factors, rehomed }: Awaited<ReturnType<typeof readImpact>>): ReactNode {
  const texts = useTexts(impactTexts)
  const { garments, earnedCents, families, litres, baths, co2Grams, carKm } = impact
  const toNextFamily = factors.garmentsPerFamily - (garments % factors.garmentsPerFamily)
  return (
    <ul aria-label={texts.title} className="grid grid-cols-2 gap-3 sm:gap-4">
      <li className="border-line bg-paper col-span-2 grid items-center overflow-hidden rounded-3xl border pb-5 text-center sm:grid-cols-[3fr_2fr] sm:pr-6 sm:pb-0">
        <ClothesLine className="-mx-2 mt-2 w-[calc(100%+1rem)] max-w-none sm:mb-4 sm:w-full sm:mask-r-from-90%" />
        <span className="grid sm:py-4">
          <span className="font-display text-sage-deep text-6xl sm:text-7xl">{formatNumber(garments)}</span>{' '}
          <span className="font-display text-xl">{texts.garments({ count: garments })}</span>
          {rehomed > 0 && (
            <span className="text-ink-soft mt-1 text-sm">{texts.rehomed({ count: rehomed })}</span>
          )}
        </span>
      </li>
      <Tile
        icon={Droplets}
        colour="bg-sky-soft"
        name={texts.water}
        figure={`${formatNumber(litres)}\u00a0L`}
        note={baths > 0 && texts.waterNote({ count: baths })}
      />
      <Tile
        icon={Leaf}
        colour="bg-sage-soft"
        name={texts.co2}
        figure={`${formatNumber(co2Grams / 1000)}\u00a0kg`}
        note={carKm > 0 && texts.co2Note({ count: carKm })}
      />
      <Tile
        icon={Coins}
        colour="bg-honey-soft"
        name={texts.earned}
        figure={formatEuros(earnedCents)}
        note={texts.earnedNote}
      />
      <Tile
        icon={HeartHandshake}
        colour="bg-terra-soft"
        name={texts.families}
        figure={formatNumber(families)}
        note={texts[families > 0 ? 'toNextFamily' : 'toFirstFamily']({ count: toNextFamily })}
      />
    </ul>
  )
}

export async function ImpactSection({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const { impact, factors, rehomed } = await readImpact(req)
  const texts = impactTexts[await currentLocale()]
  const { counted, saved, families, compared } = texts.method
  const each = {
    litres: formatNumber(factors.litresPerGarment),
    kilos: formatNumber(factors.co2GramsPerGarment / 1000),
  }
  return (
    <section className="grid grid-cols-1 gap-5">
      <header className="grid gap-1">
        <h2 className="text-3xl">{texts.title}</h2>
        <p className="text-ink-soft">
          {impact.garments > 0 ? texts.lead : texts.emptyLead}{' '}
          {impact.garments === 0 && (
            <SiteLink href="/vende-tu-ropa" className="link">
              {texts.sell}
            </SiteLink>
          )}
        </p>
      </header>
      <Tiles impact={impact} factors={factors} rehomed={rehomed} />
      <details className="text-ink-soft text-sm">
        <summary className="min-h-11 cursor-pointer py-3">
          {texts.estimate} <span className="link">{texts.methodTitle}</span>
        </summary>
        <ul className="grid list-disc gap-2 pl-5">
          {[counted, saved(each), families({ count: factors.garmentsPerFamily }), compared].map(
            (sentence) => (
              <li key={sentence}>{sentence}</li>
            ),
          )}
        </ul>
      </details>
      {can(req.user, 'configure') && (
        <div lang="es">
          <ImpactSettings factors={factors} />
        </div>
      )}
    </section>
  )
}
