import { loadProduct } from '@/features/site/pages/product'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadProduct)

export default route.Page
export const generateMetadata = route.generateMetadata
