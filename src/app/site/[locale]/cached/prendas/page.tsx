import { texts } from '@/features/catalogue/texts/es'
import { loadSearch } from '@/features/website/site/pages/search'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadSearch, texts.broken)

export default route.Page
export const generateMetadata = route.generateMetadata
