import { catalogueTexts } from '@/features/catalogue/texts/texts'
import { loadArrivals } from '@/features/website/site/pages/lists'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadArrivals, catalogueTexts)

export default route.Page
export const generateMetadata = route.generateMetadata
