'use server'

import type { Result } from '@/domain/result'
import { attempt } from '@/platform/requests/attempt'
import { currentRequest } from '@/platform/requests/current-request'

import { texts } from '../texts/es'
import { sendMessage } from '../use-cases/send-message'

export async function sendMessageAction(values: unknown): Promise<Result<void>> {
  const req = await currentRequest()
  return attempt(req, texts.broken, () => sendMessage(req, values))
}
