import type { IncomingMessage } from 'node:http'

import { faults } from '@/domain/faults'
import { type Locale, localeOfPath } from '@/domain/locale'

import { databaseAnswers } from '../database/heartbeat'
import type { Handler } from './drain'

const STYLE =
  'padding:20vh 20px 0;background:#faf5ec;color:#27362f;font:16px/1.5 system-ui,sans-serif;text-align:center'

/** Reloading sends a posted form again, whereas the link would open it empty. */
function awayPage(locale: Locale, posted: boolean): string {
  const { title, lead, retry, notSaved } = faults[locale].awayPage
  const link = `<a href="" style="display:inline-block;padding:12px;color:inherit">${retry}</a>`
  return `<!doctype html><html lang="${locale}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="/icon.svg"><title>${title}</title>
<body style="${STYLE}"><main><h1>${title}</h1>
${posted ? `<p>${notSaved}</p>` : `<p>${lead}</p>${link}`}</main></body></html>`
}

/** It answers for itself, to a page that stays open with what was typed. */
function isAction({ headers }: IncomingMessage): boolean {
  return 'next-action' in headers
}

/** For the pages that are someone's own. Without the database, none of them knows who is there. */
export function withAwayPage(handle: Handler): Handler {
  return async (request, response) => {
    if (isAction(request) || (await databaseAnswers())) return handle(request, response)
    response
      .writeHead(503, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' })
      .end(awayPage(localeOfPath(request.url ?? '/'), request.method === 'POST'))
  }
}
