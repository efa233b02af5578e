'use client'

import type { ReactNode } from 'react'

import { NoticePage } from '@/ui/site/notice-page'

export default function ErrorPage(): ReactNode {
  return (
    <NoticePage
      title="Algo ha fallado"
      text="No hemos podido cargar esta página. Vuelve a intentarlo en un momento."
    >
      <a href="" className="button">
        Reintentar
      </a>
    </NoticePage>
  )
}
