import { catalogueTexts } from '@/features/catalogue/texts/texts'
import { loadSearch } from '@/features/website/site/pages/search'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadSearch, catalogueTexts)

export default route.Page
export const generateMetadata = route.generateMetadata
