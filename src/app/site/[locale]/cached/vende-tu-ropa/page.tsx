import { loadSell } from '@/features/website/site/pages/sell'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadSell)

export default route.Page
export const generateMetadata = route.generateMetadata
