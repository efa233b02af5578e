import { randomUUID } from 'node:crypto'

import { dayOf } from '@/domain/days'

export const aLine = () => ({ uid: randomUUID(), price: '5,95', quantity: 1, code: 'PA1' })

export async function newBag(staff, client, lineCount) {
  const lines = Array.from({ length: lineCount }, aLine)
  const bag = {
    uid: randomUUID(),
    intent: 'save',
    client,
    date: dayOf(new Date()),
    receivedCount: 120,
    lines,
  }
  return (await staff.post('/valuations/new', bag)).id
}
