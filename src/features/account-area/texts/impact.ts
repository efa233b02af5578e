import { CO2_GRAMS_PER_CAR_KM, type ImpactFactors, LITRES_PER_BATH } from '@/domain/impact'
import { formatNumber } from '@/domain/money'

export const texts = {
  title: 'Tu impacto',
  lead: 'Esto es lo que ha conseguido la ropa que se les quedó pequeña.',
  emptyLead: 'Tu cuenta empieza a sumar con la primera valoración que aceptes.',
  sell: 'Cómo traer tu ropa',
  garments: (count: number) => (count === 1 ? 'prenda con segunda vida' : 'prendas con segunda vida'),
  rehomed: (count: number) =>
    count === 1
      ? 'Una ya ha encontrado un nuevo hogar.'
      : `${formatNumber(count)} ya han encontrado un nuevo hogar.`,
  earned: 'Euros generados',
  earnedNote: 'Lo que ya te hemos pagado.',
  families: 'Familias ayudadas',
  familiesNote: (missing: number, families: number) =>
    `${missing === 1 ? 'Falta 1 prenda' : `Faltan ${formatNumber(missing)} prendas`} para la ${families > 0 ? 'siguiente' : 'primera'}.`,
  water: 'Agua ahorrada',
  waterNote: (baths: number) => `Como llenar ${formatNumber(baths)} ${baths === 1 ? 'bañera' : 'bañeras'}.`,
  co2: 'CO₂ evitado',
  co2Note: (km: number) => `Como ${formatNumber(km)} km en coche.`,
  estimate: 'Agua, CO₂ y familias son estimaciones.',
  methodTitle: 'Cómo lo calculamos',
  method: ({ litresPerGarment, co2GramsPerGarment, garmentsPerFamily }: ImpactFactors) => [
    'Solo cuentan las prendas de las valoraciones que has aceptado.',
    `Por cada una suponemos que no se fabrica otra nueva, y sumamos ${formatNumber(litresPerGarment)} litros de agua y ${formatNumber(co2GramsPerGarment / 1000)} kg de CO₂. Son cifras generales de la ropa, no una medida de tus prendas: una de bebé pesa menos y suele gastar menos.`,
    `Contamos una familia ayudada por cada ${formatNumber(garmentsPerFamily)} prendas.`,
    `Para comparar usamos una bañera de ${String(LITRES_PER_BATH)} litros y un coche que emite ${String(CO2_GRAMS_PER_CAR_KM)} g de CO₂ por kilómetro.`,
  ],
  settings: {
    title: 'Ajustes de impacto',
    lead: 'Solo los ve el personal. Valen para todas las familias y se guardan al salir de cada campo.',
    fields: {
      litresPerGarment: {
        label: 'Agua por prenda (litros)',
        hint: '2.700 L es la huella de una camiseta de algodón de adulto. Para una prenda de bebé serían defendibles unos 300.',
      },
      co2GramsPerGarment: {
        label: 'CO₂ por prenda (kg)',
        hint: '6 kg es también una cifra de ropa de adulto. Para una prenda de bebé serían defendibles unos 0,5.',
      },
      garmentsPerFamily: {
        label: 'Prendas por familia',
        hint: 'Cuántas prendas cuentan como una familia ayudada.',
      },
    },
    changedMeanwhile: ({ stored, typed }: Record<'stored' | 'typed', string>) =>
      `Ha cambiado mientras tanto: ahora aparece ${stored}. Pulsa Intro para que quede ${typed}.`,
    done: 'Configuración actualizada',
    broken: 'Error al actualizar la configuración',
  },
}
