import { loadProduct } from '@/features/website/site/pages/product'
import { publicPage } from '@/features/website/site/public-page'

const route = publicPage(loadProduct)

export default route.Page
export const generateMetadata = route.generateMetadata
