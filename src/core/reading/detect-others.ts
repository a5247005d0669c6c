/**
 * Languages that have no rules. Each is here to get its own tag, and so that the words it shares with one of ours are
 * not taken for ours. Of two that fit a text equally well, the earlier is named.
 */
import type { Signs } from './detect-ours.ts'

const ROMANCE: Record<string, Signs> = {
  ca: {
    letters: 'àçèéíïòóúü',
    words: `a això al aleshores algun alguna algunes alguns amb cada cap cert certs conseqüent d de del dels doncs el els en és
      es existeix existeixen gens ha hi i l la les mai ningú no per perquè però pot poden qualsevol que qui res són tant també
      té tenen tot tota totes tots un una unes uns`,
  },
  gl: {
    letters: 'áéíóúüñ',
    words: `a algún algunha algunhas algúns ao as cada calquera certos con cousa cousas da daquela das de do dos e é en entón
      existe existen hai home logo máis na nada nin ningún ningunha ninguén no non nunca o os ou pode poden pola polo por porque que
      se sexa ser son tamén tanto ten teñen toda todas todo todos un unha`,
  },
  ro: {
    letters: 'ăâîșțşţ',
    words: `a al are așadar au care că cel ceva cu de deci din e este există fiecare în la mulți nici nicio niciun nimeni niște nu o
      orice pe prin sunt și şi toate tot toți toţi un unele unii urmare`,
  },
  la: {
    letters: 'āēīōūæ',
    words: `ad aliqua aliquae aliqui aliquid aliquis aliquod animal atqui autem cum enim ergo esse est et ex homines homo igitur in
      itaque nemo nihil non nonnulli nulla nullae nulli nullum nullus omne omnes omnia omnis quaedam qui quidam quod quoddam sed
      sunt`,
  },
  oc: {
    letters: 'àáçèéíïòóúü',
    words: `a amb aquò cada cap de degun del dels doncas e èsser es la las lo los pas per qu qualques que son tanben tot tota totas
      totes un una unes`,
  },
  ast: {
    letters: 'áéíóúüñ',
    words: `a cada con dalgún dalguna dalgunes dalgunos de del delles dellos dengún el en entós hai la les los nengún nenguna
      nun polo poro por que son tamién tanto toa toes tolos toles toos tou tu un una y ye`,
  },
  scn: {
    letters: 'àèìòùâêîôû',
    words: `a certi è di dunca e è l li lu na ni nu nun nuddu nudda ogni sunnu tutti u un`,
  },
  co: { letters: 'àèìòù', words: `a certi di dunque ghjè hè i l micca nisun nisunu ogni sò tutte tutti u un ùn una` },
  sc: {
    letters: 'àèìòù',
    words: `calicunu carchi cada de duncas e est is non nudda perunu sa sas sos su sunt totu totus un unu`,
  },
  vec: { letters: 'àèéìòóùł', words: `de donca el i la le nisun no ogni tute tuti un xe` },
  nap: { letters: 'àèéìòù', words: `a allora e è na nisciuna nisciuno nu nun o ogne songo tutte` },
  fur: { letters: 'àâçèêìîòôùû', words: `a al ducj duncje dutis e è i il lis nissun no ogni son un une` },
  rm: { letters: 'àèéìòù', words: `betg è èn il ils in ina las mintga n nagin nagina pia tut tuts` },
  wa: { letters: 'âåçèéêîôû', words: `adon des ene est les li n nén nole nou on sont tos totes` },
  ia: { words: `alcun alcunes cata de del dunque e ergo es esser il ille in le necun non nulle omne que tote un` },
  eo: { letters: 'ĉĝĥĵŝŭ', words: `ĉiu ĉiuj de do estas iu iuj kaj kelkaj kiu la ne neniu neniuj sekve tial` },
  ht: { letters: 'àèò', words: `ak chak donk gen kèk ki li moun nan okenn pa se tout yo yon` },
  pap: { letters: 'áéèíòóùúñ', words: `algun di e hende ku kada ningun niun no pues ta tin tur un` },
}

const GERMANIC: Record<string, Signs> = {
  af: {
    letters: 'éèêëîïôû',
    words: `al alle alles as daar daarom dat die diere dit dus een elke en enige geen het hulle in is kan mense met n nie niemand
      niks ook op party sommige sy van vir wat wees word`,
    // Dutch has "zijn" after a plural.
    spellings: /\balle \S+[^i][es] is\b|\bsommige (?:\S+ )?is\b|lik\b/g,
  },
  fy: {
    letters: 'âêéôûú',
    words: `alle binne dat de der dêrom dus elk elke en fan gjin guon hat hawwe in is it net ek sommige minske minsken`,
  },
  lb: {
    letters: 'äéë',
    words: `all also an ass d dat de den déi dofir e een eng en et ginn gëtt huet hunn keen keng kee net sinn si verschidde e puer`,
  },
  nds: {
    letters: 'äöü',
    words: `all alle also dat de een elk elkeen en hebbt hett is keen minschen nich ok sünd un vun welk`,
  },
  gsw: {
    letters: 'äöüè',
    words: `all alli also au d de drum e en es git het isch jede kei kein keis nid nöd paar s sind si und`,
  },
  sco: { words: `a an are aw ilka is nae no sae some the` },
  sv: {
    letters: 'åäöé',
    words: `alla allt alltså att av de den det därför då en ett finns för har i inga ingen inget inte kan med men någon några något
      och på som så varje vissa är`,
  },
  da: {
    letters: 'åæøé',
    words: `af alle alt altså at de den der derfor det en enhver er et findes har hver i ikke ingen intet kan med men mennesker
      nogen noget nogle og på som så visse`,
    // Dutch and German have both words, but not in this order.
    spellings: /\balle (?:\S+ )?er\b/g,
  },
  no: {
    letters: 'åæøé',
    words: `alle alt altså at av de den derfor det ei ein en enhver er et finnes har hver i ikke ikkje ingen intet kan med men
      mennesker noe noen nokre og på som så`,
  },
  is: {
    letters: 'áæðéíóöúýþ',
    words: `að allar allir allt ekkert ekki engin enginn engir er eru og sem sum sumar sumir því þess vegna öll`,
  },
}

const SLAVIC: Record<string, Signs> = {
  pl: {
    letters: 'ąćęłńóśźż',
    words: `a dlatego do i jest każda każde każdy które ma mają na nie niektóre niektórzy pewne się są to w więc wszyscy wszystkie z
      zatem że żaden żadna żadne`,
  },
  cs: {
    letters: 'áčďéěíňóřšťúůýž',
    words: `a je jsou každá každé každý které má na nejsou není někteří některá některé proto se tedy to v všechna všechny všichni
      že žádná žádné žádný`,
  },
  sk: {
    letters: 'áäčďéíĺľňóôŕšťúýž',
    words: `a je každá každé každý ktoré má na nie niektoré niektorí preto sa sú teda to v všetci všetky že žiadna žiadne žiadny`,
  },
  hr: {
    letters: 'čćđšž',
    words: `a da dakle i ima je koji na ne neka neke neki nije nijedan nijedna nijedno nisu se stoga su sva svaka svaki sve svi u`,
  },
  sl: {
    letters: 'čšž',
    words: `da in je ki na ne nekatere nekateri ni niso noben nobena se so torej v vsak vsaka vse vsi zato`,
  },
}

const REST: Record<string, Signs> = {
  id: {
    words: `ada adalah bagian beberapa bukan dan dapat dari dengan di ini itu jadi juga karena maka merupakan oleh pun satu sebagian
      semua seorang setiap tidak yang`,
  },
  ms: {
    words: `ada adalah bukan dan dengan di ialah itu jadi kerana maka oleh sebahagian semua sesetengah setiap tiada tidak yang`,
  },
  fil: {
    letters: 'ñ',
    words: `ang at ay bawat hindi ilan ilang isang kaya lahat may mga na ng sa samakatuwid si wala walang`,
  },
  tr: {
    letters: 'âçğıöşü',
    words: `bazı bir bu bütün da de değil değildir dolayısıyla halde her hiç hiçbir nedenle o olan öyleyse tüm var ve yüzden`,
  },
  az: { letters: 'çəğıöşü', words: `bəzi bir bu bütün deməli deyil heç hər və` },
  uz: { words: `ba barcha bir bu demak emas hamma har hech shuning uchun va zi` },
  fi: {
    letters: 'äö',
    words: `ei eivät eräät ja jokainen joten jotka jotkin jotkut kaikki kukaan mikään ole on ovat se siis siksi yksikään`,
  },
  et: { letters: 'äõöüšž', words: `ei iga ja järelikult kes kõik mis mõned mõni ole on see seega ükski` },
  hu: {
    letters: 'áéíóöőúüű',
    words: `a az egy egyes egyetlen egyik és ezért hogy is minden nem néhány némely nincs sem tehát van vannak`,
  },
  lt: {
    letters: 'ąčęėįšųūž',
    words: `ir joks jokia kai kiekvienas kurie kurios nė nėra taigi todėl vienas visi visos yra`,
  },
  lv: { letters: 'āčēģīķļņšūž', words: `daži dažas ir katrs nav neviens neviena tāpēc tātad un visas visi` },
  sq: { letters: 'çë', words: `asnjë çdo dhe disa e është gjitha gjithë i janë me në një nuk pra prandaj që të` },
  eu: { letters: 'ñ', words: `bat batzuk beraz da dira du eta ez guztiak guztiek oro ere` },
  cy: { letters: 'âêîôûŵŷ', words: `a ac dim ddim felly holl mae n nid o oes pob rhai sy un y yn yr yw` },
  ga: { letters: 'áéíóú', words: `agus an aon ar bhfuil bhrí dá é gach go iad is le mar na ní níl roinnt sin tá uile` },
  mt: { letters: 'àċġħż', words: `ebda għalhekk hemm hija huma huwa il kollha kull l li ma mhux mhumiex u xi` },
  vi: {
    letters: 'àáâãèéêìíòóôõùúýăđĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ',
    words: `cả các có con của do đều đó không là mọi một nào những phải số tất và vậy vì`,
  },
  rw: { words: `abantu bamwe bose buri byose cyose kandi muntu na ni nta ntabwo rero si umuntu zimwe zose` },
  lg: { words: `abamu abantu bonna buli byonna era na nga si tewali zonna` },
  sn: { words: `dzese dzimwe dzose hakuna hapana munhu saka vamwe vanhu vese vose zvose` },
  zu: { words: `abanye abantu akukho bonke ezinye futhi ngakho wonke yonke zonke` },
  yo: { letters: 'àáèéìíòóùúẹọṣ', words: `àwọn gbogbo jẹ kan kò ni nítorí náà sí ti tí` },
  ha: { letters: 'ɓɗƙ', words: `ba babu ce da duk dukkan haka kowane mutane na ne saboda wasu ya` },
  mi: { letters: 'āēīōū', words: `a ehara ētahi he i kāore katoa ko ngā nō reira te` },
  so: { words: `aha dhammaan iyo kasta ka ma oo qaar sidaas waa waxaa` },
}

export const OTHER_LATIN = { ...ROMANCE, ...GERMANIC, ...SLAVIC, ...REST }

export const OTHER_CYRILLIC: Record<string, Signs> = {
  uk: {
    letters: 'ґєиіїйщьюя',
    words: `а але в всі все деякі до є жоден жодна жодне з і із кожен кожна кожне кожний люди людина на не немає ні ніхто один отже
      та також то тож тому у усі це що який які`,
  },
  bg: {
    letters: 'ийщъьюя',
    words: `а в всеки всички всичко всяка всяко да е един една едно за затова значи и има като които който на не нито никой никоя
      нищо няма някои някой от по с са се следователно това хора че човек`,
  },
  be: {
    letters: 'ёійўыьэюя',
    words: `адзін гэта ёсць з значыць і кожны на не некаторыя ні ніводзін таму такім у усе ўсе што`,
  },
  sr: {
    letters: 'ђијљњћџ',
    words: `а да дакле и има је који на не нека неке неки није ниједан ниједна нису се стога су сва сваки све сви у`,
  },
  mk: {
    letters: 'ѓѕијљњќџ',
    words: `а во да е еден затоа значи и има кои на не некои ниеден ниту од се секој секоја сите`,
  },
  kk: { letters: 'әғёиійқңөұүһщъыьэюя', words: `әрбір барлық бір бұл да де демек емес ешбір және кейбір сондықтан` },
  ky: { letters: 'ёийңөүщъыьэюя', words: `айрым ар бардык бир болуп да демек жана кээ ошондуктан эмес эч` },
  mn: { letters: 'ёийөүщъыьэюя', words: `аль ба байна биш бол бүх бүр зарим нь тиймээс ч юм` },
  tg: { letters: 'ғёиӣйқӯҳҷъэюя', words: `аст баъзе ва нест пас ҳама ҳамаи ҳар ҳастанд ҳеҷ` },
}

export const ASSAMESE: Signs = {
  letters: 'ৰৱ',
  words: `আছে এটা এতেকে কিছুমান কোনো গতিকে নহয় নাই মানুহ সকলো সেয়েহে হয় হৈছে`,
}

export const DEVANAGARI: Record<string, Signs> = {
  hi: { words: `अतः इसलिए एक और का की कुछ के कोई नहीं भी सब सभी हर है हैं` },
  mr: { words: `आणि आहे आहेत एक काही कोणताही नाही नाहीत प्रत्येक म्हणून सर्व` },
  ne: { words: `कुनै केही छ छन् त्यसैले पनि सबै हुन् हो होइन` },
  sa: { words: `अतः अस्ति केचन च न सन्ति सर्वे` },
}

export const ARABIC: Record<string, Signs> = {
  ar: { letters: 'ةكىي', words: `إذن بعض جميع في كل لا لذلك ليس من هو هي` },
  fa: { letters: 'پچژکگی', words: `از است برخی بعضی بنابراین پس نیست هر هستند همه هیچ` },
  ur: { letters: 'پٹچڈڑژکگںھہیے', words: `اس تمام سب کچھ کوئی لیے نہیں ہر ہے ہیں` },
}
