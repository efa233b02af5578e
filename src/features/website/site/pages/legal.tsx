import { runningShop } from '@/platform/runtime/running-shop'

import { readShop } from '../../queries/content'
import { readLegalText } from '../../queries/legal-texts'
import { LegalPage } from '../legal-page'
import type { PageLoader } from '../public-page'

export const loadLegal: PageLoader<{ slug: string }> = async ({ slug }) => {
  const [text, shop] = await Promise.all([readLegalText(runningShop(), slug, 'published'), readShop()])
  return (
    text && {
      description: {
        title: text.title,
        text: `${text.title} de la web de ${shop.name}.`,
        path: `/legal/${slug}`,
      },
      content: <LegalPage text={text} shop={shop} />,
    }
  )
}
