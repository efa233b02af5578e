import { loadContact } from '@/features/site/pages/contact'
import { publicPage } from '@/features/site/public-page'

const route = publicPage(loadContact)

export default route.Page
export const generateMetadata = route.generateMetadata
