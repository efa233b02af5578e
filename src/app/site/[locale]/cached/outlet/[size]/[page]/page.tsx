import { texts } from '@/features/catalogue/texts/es'
import { loadOutlet } from '@/features/website/site/pages/lists'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadOutlet, texts.broken)

export default route.Page
export const generateMetadata = route.generateMetadata
