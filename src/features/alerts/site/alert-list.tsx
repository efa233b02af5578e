import type { ReactNode } from 'react'

import { formatMonth, wantedSizes } from '@/domain/alerts'
import { sizeName } from '@/domain/catalogue/names'
import { formatCentimetres } from '@/domain/catalogue/sizes'
import { dayOf } from '@/domain/days'
import type { Locale } from '@/domain/locale'
import { useLocale, useTexts } from '@/features/website/site/current-locale'
import type { Alert } from '@/payload-types'
import { Submit } from '@/ui/site/action-form'
import { Chip } from '@/ui/site/chip'
import { PublicForm } from '@/ui/site/public-form'

import { alertTexts } from '../texts/texts'
import { changeAlertsAction } from './actions'

interface StepProps {
  step: 'confirm' | 'remove' | 'stop'
  alerts: Alert[]
  children: ReactNode
}

function StepButton({ step, alerts, children }: StepProps): ReactNode {
  const ids = alerts.map(({ id }) => id)
  return (
    <PublicForm action={changeAlertsAction} anchor={[step, ...ids].join('-')}>
      <input type="hidden" name="token" value={alerts[0]?.token} />
      <input type="hidden" name="step" value={step} />
      <input type="hidden" name="ids" value={ids.join(' ')} />
      <Submit quiet={step !== 'confirm'}>{children}</Submit>
    </PublicForm>
  )
}

function describe(alert: Alert, locale: Locale): { name: string; detail?: string } {
  const words = alertTexts[locale].wish
  if (alert.size)
    return { name: words.size({ size: sizeName(alert.size, locale) }), detail: formatCentimetres(alert.size) }
  const [size, next] = wantedSizes([alert], dayOf(new Date())).map((each) => sizeName(each, locale))
  return {
    name: words.child({ month: formatMonth(alert.birthMonth ?? '', locale) }),
    detail: size && words.childSizes({ size, next }),
  }
}

function Row({ alert }: { alert: Alert }): ReactNode {
  const texts = useTexts(alertTexts)
  const { name, detail } = describe(alert, useLocale())
  return (
    <li className="not-first:border-ink/25 flex items-center justify-between gap-3 py-3 not-first:border-t not-first:border-dashed">
      <div className="grid min-w-0 justify-items-start gap-0.5">
        <strong className="leading-snug">{name}</strong>
        <span className="text-ink-soft text-sm">{detail}</span>
        {!alert.confirmedAt && <Chip tone="waiting">{texts.wish.pending}</Chip>}
      </div>
      <StepButton step="remove" alerts={[alert]}>
        {texts.wish.remove}
        <span className="sr-only">: {name}</span>
      </StepButton>
    </li>
  )
}

/** One address's alerts, and all that can be done with them. */
export function AlertList({ alerts }: { alerts: Alert[] }): ReactNode {
  const texts = useTexts(alertTexts)
  const pending = alerts.filter(({ confirmedAt }) => !confirmedAt)
  return (
    <>
      <ul>
        {alerts.map((alert) => (
          <Row key={alert.id} alert={alert} />
        ))}
      </ul>
      {pending.length > 0 && (
        <StepButton step="confirm" alerts={pending}>
          {texts.page.confirm}
        </StepButton>
      )}
      {pending.length < alerts.length && (
        <StepButton step="stop" alerts={alerts}>
          {texts.page.stop}
        </StepButton>
      )}
    </>
  )
}
