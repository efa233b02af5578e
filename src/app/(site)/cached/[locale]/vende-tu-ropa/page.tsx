import { loadSell } from '@/features/site/pages/sell'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadSell)

export default route.Page
export const generateMetadata = route.generateMetadata
