import { texts } from '@/features/catalogue/texts/es'
import { loadArrivals } from '@/features/website/site/pages/lists'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadArrivals, texts.broken)

export default route.Page
export const generateMetadata = route.generateMetadata
