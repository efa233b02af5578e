import { readFileSync } from 'node:fs'
import path from 'node:path'

import { expect } from '@playwright/test'

import { NOTICE_COOKIE } from '@/ui/site/notice-cookie'

const sessions = new Map()

function actionId(name) {
  const manifest = path.join(process.env.TEST_RELEASE ?? '.', '.next/server/server-reference-manifest.json')
  const { node } = JSON.parse(readFileSync(manifest, 'utf8'))
  return Object.keys(node).find((id) => node[id].exportedName === name)
}

/** Calls the build's server action of this name, as the page at `url` would in this browser or tab. */
export function callAction({ request }, url, name, input) {
  return request.post(url, {
    headers: { 'next-action': actionId(name), origin: new URL(url).origin, 'content-type': 'text/plain' },
    data: JSON.stringify([input]),
    maxRedirects: 0,
  })
}

/**
 * Signs a browser in with the request that the form would send. That takes longer than trying a session, so one that
 * still works is handed on to the next that comes with the same `key`.
 */
export async function enter(context, origin, credentials, key) {
  if (sessions.has(key)) {
    await context.addCookies(sessions.get(key))
    // Someone who is signed in is sent on from there.
    if ((await context.request.get('/auth', { maxRedirects: 0 })).status() === 307) return
  }
  const answer = await callAction(context, `${origin}/auth`, 'signInAction', credentials)
  expect(answer.headers()['x-action-redirect'], `signing in as ${credentials.email}`).toMatch(/\/cuenta/)
  await context.clearCookies({ name: NOTICE_COOKIE })
  sessions.set(key, await context.cookies())
}
