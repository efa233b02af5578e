import '@/ui/site/theme.css'

import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'

import { currentLocale } from '@/features/website/site/current-locale'
import { SCRIPT_CHECK } from '@/platform/http/script-check'
import { fontVariables } from '@/ui/site/fonts'
import { LeftNotice } from '@/ui/site/left-notice'
import { SharedWords } from '@/ui/site/shared-words'
import { sharedTexts } from '@/ui/site/texts'
import { ToastSlot } from '@/ui/site/toast-slot'
import { NoScriptNotice } from '@/ui/site/without-script'

export const metadata: Metadata = { icons: { icon: '/icon.svg', apple: '/icon.png' } }

export const viewport: Viewport = { themeColor: '#faf5ec' }

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const locale = await currentLocale()
  const { noScript, ...words } = sharedTexts[locale]
  return (
    <html lang={locale} className={fontVariables}>
      <body>
        <NoScriptNotice>{noScript}</NoScriptNotice>
        <SharedWords words={words}>
          <ToastSlot>{children}</ToastSlot>
        </SharedWords>
        <LeftNotice />
        <script dangerouslySetInnerHTML={{ __html: SCRIPT_CHECK }} />
      </body>
    </html>
  )
}
