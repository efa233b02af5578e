import { basqueOpeningCount } from '@/domain/basque'
import { CO2_GRAMS_PER_CAR_KM, LITRES_PER_BATH } from '@/domain/impact'
import type { Localized } from '@/domain/locale'
import { formatNumber } from '@/domain/money'

type Count = Record<'count', number>

const missing = (count: number): string =>
  count === 1 ? 'Falta 1 prenda' : `Faltan ${formatNumber(count)} prendas`

const es = {
  title: 'Tu impacto',
  lead: 'Esto es lo que ha conseguido la ropa que se les quedó pequeña.',
  emptyLead: 'Tu cuenta empieza a sumar con la primera valoración que aceptes.',
  sell: 'Cómo traer tu ropa',
  garments: ({ count }: Count): string =>
    count === 1 ? 'prenda con segunda vida' : 'prendas con segunda vida',
  rehomed: ({ count }: Count) =>
    count === 1
      ? 'Una ya ha encontrado un nuevo hogar.'
      : `${formatNumber(count)} ya han encontrado un nuevo hogar.`,
  earned: 'Euros generados',
  earnedNote: 'Lo que ya te hemos pagado.',
  families: 'Familias ayudadas',
  toFirstFamily: ({ count }: Count) => `${missing(count)} para la primera.`,
  toNextFamily: ({ count }: Count) => `${missing(count)} para la siguiente.`,
  water: 'Agua ahorrada',
  waterNote: ({ count }: Count) =>
    `Como llenar ${formatNumber(count)} ${count === 1 ? 'bañera' : 'bañeras'}.`,
  co2: 'CO₂ evitado',
  co2Note: ({ count }: Count) => `Como ${formatNumber(count)} km en coche.`,
  estimate: 'Agua, CO₂ y familias son estimaciones.',
  methodTitle: 'Cómo lo calculamos',
  method: {
    counted: 'Solo cuentan las prendas de las valoraciones que has aceptado.',
    saved: ({ litres, kilos }: Record<'litres' | 'kilos', string>) =>
      `Por cada una suponemos que no se fabrica otra nueva, y sumamos ${litres} litros de agua y ${kilos} kg de CO₂. Son cifras generales de la ropa, no una medida de tus prendas: una de bebé pesa menos y suele gastar menos.`,
    families: ({ count }: Count) => `Contamos una familia ayudada por cada ${formatNumber(count)} prendas.`,
    compared: `Para comparar usamos una bañera de ${String(LITRES_PER_BATH)} litros y un coche que emite ${String(CO2_GRAMS_PER_CAR_KM)} g de CO₂ por kilómetro.`,
  },
}

const eu: typeof es = {
  title: 'Zure eragina',
  lead: 'Hau lortu du txiki geratu zitzaien arropak.',
  emptyLead: 'Onartzen duzun lehen balorazioarekin hasiko gara zenbatzen.',
  sell: 'Nola ekarri zure arropa',
  garments: () => 'jantzi, bigarren bizitzarekin',
  rehomed: ({ count }) =>
    count === 1
      ? 'Batek etxe berria aurkitu du jada.'
      : `${formatNumber(count)} jantzik etxe berria aurkitu dute jada.`,
  earned: 'Irabazitako euroak',
  earnedNote: 'Orain arte ordaindu dizuguna.',
  families: 'Lagundutako familiak',
  toFirstFamily: ({ count }) =>
    `${basqueOpeningCount(count, 'jantzi')} falta ${count === 1 ? 'da' : 'dira'} lehenengorako.`,
  toNextFamily: ({ count }) =>
    `${basqueOpeningCount(count, 'jantzi')} falta ${count === 1 ? 'da' : 'dira'} hurrengorako.`,
  water: 'Aurreztutako ura',
  waterNote: ({ count }) => `${basqueOpeningCount(count, 'bainuontzi')} betetzeko adina.`,
  co2: 'Saihestutako CO₂a',
  co2Note: ({ count }) => `Autoz ${formatNumber(count)} km egitea adina.`,
  estimate: 'Ura, CO₂a eta familiak gutxi gorabeherako kalkuluak dira.',
  methodTitle: 'Nola kalkulatzen dugun',
  method: {
    counted: 'Onartu dituzun balorazioetako jantziak bakarrik zenbatzen dira.',
    saved: ({ litres, kilos }) =>
      `Bakoitzeko, beste berri bat ez dela egiten jotzen dugu, eta ${litres} litro ur eta ${kilos} kg CO₂ batzen ditugu. Arroparen zifra orokorrak dira, ez zure jantzien neurketa: haurtxo baten jantziak gutxiago pisatzen du, eta gutxiago gastatu ohi du.`,
    families: ({ count }) => `${formatNumber(count)} jantziko, lagundutako familia bat zenbatzen dugu.`,
    compared: `Alderatzeko, ${String(LITRES_PER_BATH)} litroko bainuontzi bat eta kilometroko ${String(CO2_GRAMS_PER_CAR_KM)} g CO₂ isurtzen dituen auto bat erabiltzen ditugu.`,
  },
}

export const impactTexts: Localized<typeof es> = { es, eu }
