import type { es } from './es'

export const eu: typeof es = {
  home: {
    kicker: 'Bigarren eskukoa, 0-36 hilabete',
    title: 'Beste bizitza bat aurretik duen haur-arropa',
    lead: 'Ale bakarreko jantziak, banan-banan garbituak eta aztertuak, berriak baino askoz merkeago. Eta txiki geratzen direnean, erosi egingo dizkizugu.',
    benefitsTitle: 'Aste gutxian hazten dira. Haien arropak urteetan irauten du.',
    benefits: [
      {
        title: 'Berriro estreinatzeko prest',
        text: 'Jantzi bakoitza gure eskuetatik pasatzen da: garbitu eta desinfektatu egiten dugu, eta josturak, botoiak eta automatikoak errepasatzen ditugu.',
      },
      {
        title: 'Arropa ona, prezio onean',
        text: 'Gustuko dituzun markak eta ehunak, hiru hilabetez jantziko duenagatik berriaren prezioa ordaindu gabe.',
      },
      {
        title: 'Ikusten duzuna da dagoena',
        text: 'Etiketak esaten du zer egoeratan dagoen jantzi bakoitza. Ondo ez badatorkizu, 30 egun dituzu itzultzeko.',
      },
    ],
    instagram: {
      title: 'Astelehenetan, eman begiratu bat',
      text: 'Astelehenero zintzilikatzen dugu arropa berria. Ia denetik ale bakarra dagoenez, lehenengo ikusten duenak eramaten du.',
    },
    about: 'Bigarren eskuko haur-arropa, 0tik 36 hilabetera, jantziz jantzi garbitua eta aztertua.',
  },
  arrivals: {
    title: 'Esekitokian zintzilikatu berria',
    lead: 'Astelehenero iristen dira berritasunak dendara. Ale bakarrak dira: bat gustatzen bazaizu, galdetu iezaguzu beste norbaitek eraman aurretik.',
    categoriesTitle: 'Dendan askoz gehiago dago',
    categories: [
      { title: 'Bodyak eta oinarrizkoak', text: 'Mahuka luzekoak eta motzekoak, beti garbi bat izateko.' },
      { title: 'Pijamak eta peleleak', text: 'Leunak, garbituta eta automatiko guztiekin.' },
      { title: 'Soinekoak eta konjuntoak', text: 'Asko behin bakarrik jantzi ziren, argazkirako.' },
      { title: 'Puntuzkoak eta berokiak', text: 'Jakak, jertseak eta buzoak, zirimiriari aurre egiteko.' },
    ],
  },
  outlet: {
    title: 'Outleta: %\u00a050erainoko beherapenak',
    lead: 'Arropa bera, beste guztia bezain garbia eta aztertua, are prezio txikiagoan.',
    explanation: {
      title: 'Zergatik dago merkatuta?',
      text: 'Denboraldia aldatzen delako edo esekitokian lekua behar dugulako, ez okerrago dagoelako. Marratutako prezioa lehen gure dendan zuena da.',
    },
    examples: { bodysuit: 'Body bat', dress: 'Soineko bat', coat: 'Beroki bat' },
    stockNote: 'Ale gutxi daude: jantzi bakoitzetik bakarra egon ohi da.',
  },
  sell: {
    title: 'Jada balio ez dionak badu balioa',
    lead: 'Ekarri txiki geratu zaion arropa. Jantziz jantzi baloratuko dugu, eskaintza bat egingo dizugu, eta zuk erabakiko duzu.',
    steps: [
      {
        title: 'Ekarri zure poltsa',
        text: 'Etorri hitzordurik gabe, arropa poltsa edo kutxa itxi batean sartuta, zure izen-abizenak jarrita dituela.',
      },
      {
        title: 'Baloratu egiten dugu',
        text: 'Jantzi bakoitza lasai begiratzen dugu. Gutxienez astebete behar izaten dugu, eta hilabete ere bai lan handia dagoenean.',
      },
      {
        title: 'Zuk erabakitzen duzu',
        text: 'Zenbatekoa webguneko zure kontuan edo WhatsApp bidez esango dizugu. Onartu edo baztertu egin dezakezu, konpromisorik gabe.',
      },
      {
        title: 'Kobratu egiten duzu',
        text: 'Eskudirutan edo transferentziaz. Hartzen ez duguna zuk jaso dezakezu, edo guk eramango dugu birziklatzera.',
      },
    ],
    accepted: [
      { title: '0tik 36 hilabetera arteko haur-arropa' },
      { title: 'Garbia eta usainik gabea' },
      { title: 'Botoi, kremailera eta automatiko guztiekin' },
      { title: 'Denboraldikoa, hobeto ordaintzen baita' },
    ],
    refused: [
      { title: 'Orbanak edo urratuak dituzten jantziak' },
      { title: 'Bolatxoak dituen edo oso higatuta dagoen arropa' },
      { title: 'Oinetakoak' },
      { title: 'Mozorroak' },
    ],
    caveat: {
      title: 'Baliteke dena ez hartzea',
      text: 'Egoeraren, denboraldiaren eta dendan dagoenaren arabera aukeratzen dugu. Jantzi bat ez hartzeak ez du esan nahi gaizki dagoenik.',
    },
    invitation: {
      title: 'Txiki geratu zaion arropaz beteta duzu tiradera?',
      text: 'Sartu zure izena daraman poltsa batean, eta ekarri hitzordurik gabe. Baloratu, eta eskudirutan edo transferentziaz ordainduko dizugu.',
    },
  },
  how: {
    title: 'Poltsatik zure haurrarengana, bost urratsetan',
    lead: 'Jantzi bat bera ere ez da esekitokira iristen sartu zen bezala. Hau da guztiekin egiten duguna, salbuespenik gabe.',
    steps: [
      {
        title: 'Hautaketa',
        text: 'Poltsa bakoitza ireki, eta jantziak banan-banan begiratzen ditugu, alde batetik eta bestetik. Geure haurrari jantziko genizkiokeenek bakarrik egiten dute aurrera.',
      },
      {
        title: 'Garbiketa',
        text: 'Denak garbitzen ditugu, garbi iritsi arren, ehun bakoitzak eskatzen duen moduan.',
      },
      {
        title: 'Desinfekzioa',
        text: 'Garbitu ondoren desinfektatu egiten ditugu, oso azal delikatuaren gainean egongo direlako.',
      },
      {
        title: 'Konponketa',
        text: 'Botoiak sendotzen ditugu, josturak errepasatzen ditugu, eta kremailerak eta automatikoak ondo ixten direla egiaztatzen dugu.',
      },
      {
        title: 'Etiketatzea',
        text: 'Bakoitzak bere neurria, prezioa eta egoera daramatza, zer eramaten duzun jakin dezazun.',
      },
    ],
    grades: {
      excellent: 'Ez du erabilera-arrastorik. Oso gutxitan jantzi zen, edo estreinatu ere ez zen egin.',
      veryGood:
        'Oso erabilera-arrasto txikiak ditu, bilatu egin behar diren horietakoak. Koloreari eta formari eusten die.',
      good: 'Erabili eta garbitu dela nabari da, baina ez du orbanik ez urraturik. Ezin hobea egunerokorako.',
      note: 'Egoera edozein dela ere, jantzi guztiak berdin garbitzen eta desinfektatzen dira.',
    },
    values: [
      {
        title: 'Zaintza',
        text: 'Jantzi bakoitzaren atzean maitasunez gorde zuen familia bat dago. Guk ere halaxe tratatzen dugu.',
      },
      {
        title: 'Segurtasuna',
        text: 'Ez botoi solterik, ez huts egiten duen itxigailurik. Jantzi batekin zalantzarik badugu, ez dugu saltzen.',
      },
      {
        title: 'Gardentasuna',
        text: 'Erosten duzuna nola dagoen eta ekartzen duzunagatik zenbat ordainduko dizugun esaten dizugu, zuk erabaki aurretik.',
      },
    ],
    closing: {
      title: 'Orain badakizu nola egiten dugun',
      text: 'Ikusi iritsi berri dena, arakatu outleta edo ekarri jada erabiltzen ez duzuena.',
    },
  },
  why: {
    title: 'Haurren arropa txiki geratzen da, ez zahar',
    lead: 'Lehen hiru urteetan, haur batek zazpi neurri erabiltzen ditu. Arropa hori ia guztia berri-berria dagoela geratzen zaio txiki.',
    benefits: [
      {
        title: 'Gutxiago gastatzen duzu',
        text: 'Arropa onarekin janzten duzu haurra, prezioaren zati bat ordainduta, neurriz neurri.',
      },
      {
        title: 'Lehendik dagoena aprobetxatzen duzu',
        text: 'Arropa hau eginda dago. Berriro erabiltzeko ez da behar kotoi gehiago, ez tindagai gehiago, ez beste itsas bidaiarik.',
      },
      {
        title: 'Badakizu nola zahartzen den',
        text: 'Garbigailutik pasatu eta polit jarraitzen badu, erakutsi du ez dela uzkurtzen eta ez duela kolorerik galtzen.',
      },
      {
        title: 'Auzoan geratzen da',
        text: 'Ordaintzen duzuna bertako familiengana itzultzen da, eta denda txiki bat zabalik mantentzen du.',
      },
    ],
    myths: [
      {
        title: 'Erabilitako arropa ez da higienikoa',
        text: 'Jantzi guztiak garbitzen eta desinfektatzen ditugu zintzilikatu aurretik, edozein egoeratan daudela ere.',
      },
      {
        title: 'Higatuta egongo da',
        text: 'Haur batek aste batzuetan baino ez du erabiltzen neurri bakoitza. Orbanak, urratuak edo bolatxoak dituenak ez du hautaketa gainditzen.',
      },
      {
        title: 'Ez da aukera handirik egongo',
        text: 'Etxe, marka eta estilo askotako arropa iristen da, eta esekitokia astelehenero aldatzen da.',
      },
    ],
    environment: {
      title: 'Jantzi berri bat egitearen kostua',
      text: 'Landatzeak, iruteak, tindatzeak eta garraiatzeak ura eta energia kontsumitzen dituzte. Jantzi bat zenbat eta gehiago erabili, orduan eta gehiago banatzen da kostu hori.',
    },
    family: [
      {
        title: 'Lekua armairuetan',
        text: 'Txiki geratzen dena dendara itzultzen da, trastelekuan amaitu beharrean.',
      },
      {
        title: 'Orbanak, dramarik gabe',
        text: 'Azenario-pureak min gutxiago ematen du lau euroko body batean.',
      },
      {
        title: 'Ohitura ona',
        text: 'Gauzak zaindu egiten direla eta beste esku batzuetara pasatzen direla ikusiz hazten dira.',
      },
    ],
  },
  contact: {
    title: 'Etorri edo idatzi',
    lead: 'Etorri hitzordurik gabe, erostera edo zure poltsa uztera. Eta zalantzarik baduzu edo neurriren baten bila bazabiltza, galdetu iezaguzu.',
    form: {
      title: 'Utzi mezu bat',
      text: 'Dendan irakurriko dugu, eta tarte bat izan bezain laster erantzungo dizugu.',
    },
  },
  faqs: {
    buying: [
      {
        title: 'Webgunean eros dezaket?',
        text: 'Webgunea gure erakusleihoa da: erosketa dendan egiten da, eta han jantzia ikusi eta ukitu dezakezu. Bat gustatzen bazaizu, idatz iezaguzu haren erreferentziarekin, eta oraindik hemen dagoen esango dizugu.',
      },
      {
        title: 'Arropa garbituta dago?',
        text: 'Bai. Jantzi guztiak garbitu eta desinfektatu egiten dira salgai jarri aurretik, edozein egoeratan daudela ere.',
      },
      {
        title: 'Zer neurri dituzue?',
        text: '0tik 36 hilabetera artekoak. Jantzi bakoitzetik ale bakarra egon ohi da; beraz, ezin dugu beste neurririk eskatu.',
      },
      {
        title: 'Noiz iristen da arropa berria?',
        text: 'Astelehenero. Webgunean zati bat erakusten dugu; dendan dezente gehiago dago.',
      },
      {
        title: 'Jantzi bat itzul dezaket?',
        text: 'Bai, 30 eguneko epean, erabili gabe badago, etiketa badu eta tiketa ekartzen baduzu.',
      },
    ],
    selling: [
      {
        title: 'Hitzordua eskatu behar dut?',
        text: 'Ez. Etorri dendako ordutegian, arropa poltsa edo kutxa itxi batean sartuta, zure izen-abizenak jarrita dituela.',
      },
      {
        title: 'Zer arropa onartzen duzue?',
        text: '0tik 36 hilabetera arteko haur-arropa, garbia, eta orbanik, urraturik, bolatxorik, usainik eta higadura handirik gabea. Ez dugu oinetakorik ez mozorrorik onartzen.',
      },
      {
        title: 'Zenbat denbora behar da baloraziorako?',
        text: 'Gutxienez astebete, eta hilabete ere bai lan handiko garaietan. Zure kontuan ikus dezakezu nola doan.',
      },
      {
        title: 'Zenbat ordainduko didazue, eta nola?',
        text: 'Jantziaren, haren egoeraren eta sasoiaren araberakoa da: denboraldiko arropa hobeto ordaintzen da. Zenbatekoa zure kontuan edo WhatsApp bidez esango dizugu, eta, onartzen baduzu, eskudirutan edo transferentziaz kobratuko duzu.',
      },
      {
        title: 'Zer gertatzen da hartzen ez duzuenarekin?',
        text: 'Zuk aukeratzen duzu: jasotzera etor zaitezke, edo guk eramango dugu birziklatzera. Eskaintza baztertzen baduzu, poltsa osoa itzuliko dizugu.',
      },
    ],
  },
  figures: {
    garments: { value: '+3.500', text: 'jantzik izan dute bigarren bizitza' },
    families: { value: '+140', text: 'familiak dute konfiantza dendan' },
    love: { value: '%\u00a0100', text: 'maitasunez egina' },
    cheaper: { value: '%\u00a070 arte', text: 'merkeagoa arropa berria baino' },
    monthly: { value: '+50', text: 'jantzi berri hilero' },
    saving: { value: '400-600 €', text: 'aurrezten ditu familia batek urtean, batez beste' },
    water: { value: '2.700 L', text: 'ur aurrezten dira jantzi bakoitzeko' },
    carbon: { value: '6 kg', text: 'CO₂ saihesten dira jantzi bakoitzeko' },
    footprint: { value: '%\u00a092', text: 'txikiagoa da karbono-aztarna' },
    textileWater: { value: '93.000', text: 'milioi metro kubiko ur erabiltzen ditu ehungintzak urtero' },
    wastewater: { value: '%\u00a020', text: 'da ehungintzari egozten zaion hondakin-uren zatia' },
    note: 'Ehungintzari buruzko zenbatespen orokorrak dira, ez gure dendako neurketak. Jantzi bakoitzeko zifrak helduen arropari dagozkio; haur-arroparenak txikiagoak dira.',
  },
  wanted: {
    note: 'Denboraldi honetako eta hastear dagoen denboraldiko arropa datorkigu ondoen.',
    pausedNote:
      'Poltsa asko ditugu baloratzeko, eta ondo egin nahi dugu. Gorde zurea aste batzuetan: berriro jasotzen hasi bezain laster, hemen jakinaraziko dugu.',
  },
  messagingHours: 'Astelehenetik ostiralera, 9:00etatik 20:00etara',
}
