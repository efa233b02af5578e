import '@payloadcms/next/css'
import '@/back-office/styles/index.css'

import { can } from '@access/permissions'
import config from '@payload-config'
import { handleServerFunctions, RootLayout } from '@payloadcms/next/layouts'
import type { ServerFunctionClient } from 'payload'
import type { ReactNode } from 'react'

import { requirePermission } from '@/platform/auth/guards'
import { currentRequest } from '@/platform/requests/current-request'
import { fontVariables } from '@/ui/site/fonts'

import { importMap } from './admin/importMap.js'

const serverFunction: ServerFunctionClient = async ({ name, args }) => {
  'use server'
  requirePermission(await currentRequest(), 'serve')
  // Payload would meet a changed record with a dialog whose only way out drops the typing. Our saves merge instead.
  return handleServerFunctions({ name, args: { ...args, checkForStaleData: false }, config, importMap })
}

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // Payload's layout holds a visitor's page back until its scripts have run, and the guard's redirect with it.
  if (!can((await currentRequest()).user, 'serve')) {
    return (
      <html lang="es">
        <body>{children}</body>
      </html>
    )
  }
  return (
    <RootLayout
      config={config}
      importMap={importMap}
      serverFunction={serverFunction}
      htmlProps={{ className: fontVariables }}
    >
      {children}
    </RootLayout>
  )
}
