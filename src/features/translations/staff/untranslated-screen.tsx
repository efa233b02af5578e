import './styles.css'

import Link from 'next/link'
import type { ReactNode } from 'react'

import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { fieldPath } from '../paths'
import { findUntranslated, type GapList } from '../queries/untranslated'

const SHOWN = 100

function Gaps({ title, gaps }: GapList): ReactNode {
  return (
    <Panel title={title} count={gaps.length}>
      <ul className="work-rows untranslated">
        {gaps.slice(0, SHOWN).map(({ place, text, href }) => (
          <li key={href + place}>
            <Link href={href} prefetch={false}>
              {text}
            </Link>
            <small className="muted">{place}</small>
          </li>
        ))}
      </ul>
      {gaps.length > SHOWN && <p className="muted">Se ven los {SHOWN} primeros.</p>}
    </Panel>
  )
}

export async function UntranslatedScreen({ req }: ScreenProps): Promise<ReactNode> {
  const result = await attempt(req, 'No se pudieron cargar los textos', () =>
    Promise.all([findUntranslated(req), req.payload.findGlobal({ slug: 'shop', req })]),
  )
  if (!result.ok) return <LoadError message={result.message} />

  const [lists, { basque }] = result.value
  return (
    <>
      <PageHeader title="Sin traducir">
        Estos textos se ven en castellano en la web en euskera. Pulsa uno para traducirlo.
      </PageHeader>
      {!basque && (
        <p className="notice">
          La web en euskera está desactivada. Puedes traducir antes y, cuando quieras,{' '}
          <Link href={fieldPath('/admin/globals/shop', 'basque', 'Idiomas')} prefetch={false}>
            activarla en «Datos de la tienda»
          </Link>
          .
        </p>
      )}
      {lists.map((list) => (
        <Gaps key={list.title} {...list} />
      ))}
      {lists.length === 0 && <p className="empty">Todos tus textos tienen su versión en euskera.</p>}
      <p className="muted">
        Los textos que no has cambiado ya vienen en euskera, escrito por un modelo de lenguaje. Puedes
        corregirlo en{' '}
        <Link href={fieldPath('/admin/globals/pages')} prefetch={false}>
          Textos de la web
        </Link>
        ,{' '}
        <Link href={fieldPath('/admin/globals/faqs')} prefetch={false}>
          Preguntas
        </Link>{' '}
        y{' '}
        <Link href={fieldPath('/admin/globals/figures')} prefetch={false}>
          Cifras
        </Link>
        .
      </p>
    </>
  )
}
