import { readChores } from '@/features/today/queries/read-chores'

/** How many letters «Hoy» lists as not going out. */
export async function countTroubledMail(req) {
  const lists = await readChores(req)
  return lists.find(({ title }) => title === 'Correos que no salen').count
}
