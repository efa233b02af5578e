'use client'

import type { ReactNode } from 'react'

const PAGE = {
  padding: '20vh 20px 0',
  background: '#faf5ec',
  color: '#27362f',
  font: '16px/1.5 system-ui, sans-serif',
  textAlign: 'center',
} as const

/** For a failure in the back office or in a layout, where no stylesheet is left. Next's own page is in English. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="es">
      <body style={PAGE}>
        <title>Algo ha fallado</title>
        <main>
          <h1>Algo ha fallado</h1>
          <p>No hemos podido cargar esta página. Vuelve a intentarlo en un momento.</p>
          <a href="" style={{ display: 'inline-block', padding: 12, color: 'inherit' }}>
            Reintentar
          </a>
        </main>
      </body>
    </html>
  )
}
