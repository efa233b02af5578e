import { texts } from '@/features/catalogue/texts'
import { loadOutlet } from '@/features/site/pages/lists'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadOutlet, texts.broken)

export default route.Page
export const generateMetadata = route.generateMetadata
