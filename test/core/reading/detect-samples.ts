/** Arguments, each after its language's tag. A language model wrote them. */
const samples = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => ({ tag: line.slice(0, line.indexOf(' ')), text: line.slice(line.indexOf(' ') + 1) }))

export const OURS = samples(`
en Dvořák is a composer. All composers are musicians. So Dvořák is a musician.
en All α are β. No β are γ. No α are γ.
en Whales are mammals. Mammals breathe air. Whales breathe air.
en Cats purr. Tom is a cat. Tom purrs.
en Some men die young. Men die. Al is young.
en ALL DOGS ARE ANIMALS. NO ANIMAL IS A STONE.
en All M are P. All S are M. All S are P.
en Tom is tall. Tom is Bob. Bob is tall.
en Birds fly. Penguins are birds. Penguins fly.
en Dogs chase cats. Cats chase mice. Therefore dogs chase mice.
en No M is P. S is M. S is P.
es Todo M es P. Algún S es M. Algún S es P.
es Ningun gato es perro. Algunos animales son gatos. Algunos animales no son perros.
es Las ballenas son mamíferos. Los mamíferos respiran. Las ballenas respiran.
pt Todo M é P. Todo S é M. Logo, todo S é P.
pt Todos os homens sao mortais. Socrates e homem. Logo Socrates e mortal.
it Ogni M è P. Qualche S è M. Qualche S è P.
it Tutti i gatti sono felini. Tom e' un gatto. Tom e' un felino.
fr Tout M est P. Quelque S est M. Quelque S est P.
de Alle M sind P. Alle S sind M. Alle S sind P.
de Wale sind Säugetiere. Säugetiere atmen Luft. Wale atmen Luft.
nl Alle M zijn P. Alle S zijn M. Alle S zijn P.
nl Alle M is P. Alle S is M. Dus alle S is P.
nl Alle informatie is nuttig. Alle kennis is informatie. Dus alle kennis is nuttig.
nl Elke roos is een bloem. Elke bloem is een plant. Elke roos is een plant.
sw Kila M ni P. Kila S ni M. Kila S ni P.
sw Paka ni mnyama. Simba ni paka. Simba ni mnyama.
ru Все M суть P. Все S суть M. Все S суть P.
ru Все А есть Б. Ни одно Б не есть С. Ни одно А не есть С.
ru Киты — млекопитающие. Млекопитающие дышат. Киты дышат.
zh 所有A都是B。所有B都是C。所有A都是C。
zh 凡人皆有死。蘇格拉底為人。故蘇格拉底有死。
zh 所有dogs都是animals。沒有animals是stones。
bn সব dogs হয় animals. কোন animals stones নয়.
te అన్ని dogs animals. ఏ animals stones కాదు.
`)

export const OTHERS = samples(`
ca Cap peix és un ocell. Alguns animals són peixos. Per tant, alguns animals no són ocells.
ca Tots els gossos són animals. Tots els animals són mortals. Tots els gossos són mortals.
ca Tot home és mortal. Sòcrates és un home. Sòcrates és mortal.
gl Todos os cans son animais. Todos os animais son mortais. Logo todos os cans son mortais.
gl Ningún peixe é ave. Algúns animais son peixes. Polo tanto, algúns animais non son aves.
ro Toți oamenii sunt muritori. Socrate este un om. Deci Socrate este muritor.
la Omnis homo est animal. Omnis Graecus est homo. Ergo omnis Graecus est animal.
la Nullus piscis est avis. Quaedam animalia sunt pisces. Quaedam animalia non sunt aves.
oc Totes los òmes son mortals. Socrates es un òme. Doncas Socrates es mortal.
ast Tolos homes son mortales. Sócrates ye un home. Poro, Sócrates ye mortal.
scn Tutti l'òmini sunnu murtali. Sòcrati è n'omu. Dunca Sòcrati è murtali.
co Tutti l'omi sò murtali. Socrate hè un omu. Dunque Socrate hè murtale.
sc Totu sos òmines sunt mortales. Sòcrate est un'òmine. Duncas Sòcrate est mortale.
ia Omne homines es mortal. Socrates es un homine. Dunque Socrates es mortal.
eo Ĉiuj homoj estas mortemaj. Sokrato estas homo. Do Sokrato estas mortema.
ht Tout moun se mòtèl. Sokrat se yon moun. Donk Sokrat se mòtèl.
pap Tur hende ta mortal. Sokrates ta un hende. Pues Sokrates ta mortal.
af Alle mense is sterflik. Alle Grieke is mense. Dus is alle Grieke sterflik.
af Geen vis is 'n voël nie. Sommige diere is visse. Daarom is sommige diere nie voëls nie.
af Alle rose is blomme. Alle blomme is plante. Dus is alle rose plante.
fy Alle minsken binne stjerlik. Sokrates is in minske. Dus Sokrates is stjerlik.
lb All Mënsche si stierflech. De Sokrates ass e Mënsch. Also ass de Sokrates stierflech.
nds All Minschen sünd starvlich. Sokrates is en Minsch. Also is Sokrates starvlich.
gsw Alli Mänsche sind sterblich. De Sokrates isch en Mänsch. Also isch de Sokrates sterblich.
sv Alla hundar är djur. Inga djur är stenar. Alltså är inga hundar stenar.
da Alle hunde er dyr. Nogle kæledyr er hunde. Derfor er nogle kæledyr dyr.
no Alle katter er dyr. Noen kjæledyr er katter. Derfor er noen kjæledyr dyr.
is Allir menn eru dauðlegir. Sókrates er maður. Því er Sókrates dauðlegur.
pl Wszystkie psy są ssakami. Żaden ssak nie jest rybą. Zatem żaden pies nie jest rybą.
cs Všichni lidé jsou smrtelní. Sókratés je člověk. Tedy Sókratés je smrtelný.
sk Všetci ľudia sú smrteľní. Sokrates je človek. Preto je Sokrates smrteľný.
hr Svi ljudi su smrtni. Sokrat je čovjek. Dakle, Sokrat je smrtan.
sl Vsi ljudje so smrtni. Sokrat je človek. Torej je Sokrat smrten.
id Semua kucing adalah hewan. Beberapa peliharaan adalah kucing. Jadi, beberapa peliharaan adalah hewan.
fil Lahat ng tao ay mortal. Si Socrates ay tao. Samakatuwid, si Socrates ay mortal.
tr Bütün insanlar ölümlüdür. Sokrates bir insandır. O halde Sokrates ölümlüdür.
fi Kaikki ihmiset ovat kuolevaisia. Sokrates on ihminen. Siis Sokrates on kuolevainen.
et Kõik inimesed on surelikud. Sokrates on inimene. Järelikult on Sokrates surelik.
hu Minden ember halandó. Szókratész ember. Tehát Szókratész halandó.
lt Visi žmonės yra mirtingi. Sokratas yra žmogus. Taigi Sokratas yra mirtingas.
lv Visi cilvēki ir mirstīgi. Sokrats ir cilvēks. Tātad Sokrats ir mirstīgs.
sq Të gjithë njerëzit janë të vdekshëm. Sokrati është njeri. Pra Sokrati është i vdekshëm.
eu Gizaki guztiak hilkorrak dira. Sokrates gizakia da. Beraz, Sokrates hilkorra da.
cy Mae pob dyn yn feidrol. Mae Socrates yn ddyn. Felly mae Socrates yn feidrol.
ga Is ainmhí é gach madra. Is madra é Bran. Mar sin is ainmhí é Bran.
vi Mọi người đều phải chết. Socrates là người. Vậy Socrates phải chết.
rw Imbwa zose ni inyamaswa. Bobi ni imbwa. Rero Bobi ni inyamaswa.
uk Усі люди смертні. Сократ — людина. Отже, Сократ смертний.
uk Жодна риба не є птахом. Деякі тварини — риби. Деякі тварини не є птахами.
bg Всички хора са смъртни. Сократ е човек. Следователно Сократ е смъртен.
be Усе людзі смяротныя. Сакрат — чалавек. Значыць, Сакрат смяротны.
sr Сви људи су смртни. Сократ је човек. Дакле, Сократ је смртан.
mk Сите луѓе се смртни. Сократ е човек. Значи, Сократ е смртен.
kk Барлық адамдар ажалды. Сократ — адам. Демек, Сократ ажалды.
mn Бүх хүн мөнх бус. Сократ бол хүн. Тиймээс Сократ мөнх бус.
as সকলো মানুহ মৰণশীল। চক্ৰেটিছ এজন মানুহ। গতিকে চক্ৰেটিছ মৰণশীল।
hi सभी मनुष्य नश्वर हैं। सुकरात एक मनुष्य है। इसलिए सुकरात नश्वर है।
mr सर्व माणसे मर्त्य आहेत. सॉक्रेटिस माणूस आहे. म्हणून सॉक्रेटिस मर्त्य आहे.
kn ಎಲ್ಲಾ ಮನುಷ್ಯರು ಮರ್ತ್ಯರು. ಸಾಕ್ರಟೀಸ್ ಒಬ್ಬ ಮನುಷ್ಯ. ಆದ್ದರಿಂದ ಸಾಕ್ರಟೀಸ್ ಮರ್ತ್ಯ.
ta எல்லா மனிதர்களும் இறப்பவர்கள். சாக்ரடீஸ் ஒரு மனிதர். எனவே சாக்ரடீஸ் இறப்பவர்.
ar كل إنسان فان. سقراط إنسان. إذن سقراط فان.
fa همه انسان‌ها فانی هستند. سقراط انسان است. پس سقراط فانی است.
ur تمام انسان فانی ہیں۔ سقراط انسان ہے۔ اس لیے سقراط فانی ہے۔
he כל בני האדם הם בני תמותה. סוקרטס הוא אדם. לכן סוקרטס הוא בן תמותה.
el Όλοι οι άνθρωποι είναι θνητοί. Ο Σωκράτης είναι άνθρωπος. Άρα ο Σωκράτης είναι θνητός.
th มนุษย์ทุกคนต้องตาย โสกราตีสเป็นมนุษย์ ดังนั้นโสกราตีสต้องตาย
ko 모든 사람은 죽는다. 소크라테스는 사람이다. 그러므로 소크라테스는 죽는다.
ja すべての鳩は鳥類である。すべての鳥類は動物である。すべての鳩は動物である。
ja 全てのMはPだ。全てのSはMだ。故に全てのSはPだ。
yue 所有人都係會死嘅。蘇格拉底係人。所以蘇格拉底係會死嘅。
ca Les balenes són mamífers. Els mamífers respiren aire. Així doncs, les balenes respiren aire.
ca Cada rosa és una flor. Cada flor és una planta. Cada rosa és una planta.
ca Hi ha metges que no fumen. Qualsevol metge ha estudiat. Hi ha gent que ha estudiat i no fuma.
ca Tot M és P. Algun S és M. Algun S és P.
gl As baleas son mamíferos. Os mamíferos respiran aire. Xa que logo, as baleas respiran aire.
gl Cada rosa é unha flor. Cada flor é unha planta. Cada rosa é unha planta.
gl Todo M é P. Algún S é M. Algún S é P.
gl Hai médicos que non fuman. Todos os médicos estudaron. Así que hai xente que estudou e non fuma.
ast Dengún gatu ye perru. Dellos animales son gatos. Dellos animales nun son perros.
oc Cap de gat es pas un can. D'unes animals son de gats. Donc d'unes animals son pas de cans.
ro Nicio pisică nu este câine. Unele animale sunt pisici. Prin urmare, unele animale nu sunt câini.
ro Toate florile sunt plante. Toti trandafirii sunt flori. Toti trandafirii sunt plante.
la Nulla planta sentit. Omnis rosa planta est. Nulla igitur rosa sentit.
la Omne M est P. Aliquod S est M. Aliquod S est P.
vec Tuti i can i xe bestie. Tute le bestie le xe mortali. Donca tuti i can i xe mortali.
nap Tutte 'e cane songo animale. Nisciuno animale è na preta. Allora nisciuno cane è na preta.
fur Ducj i cjans a son nemâi. Nissun nemâl al è un clap. Duncje nissun cjan al è un clap.
rm Tut ils chauns èn animals. Nagin animal n'è in crap. Pia n'è nagin chaun in crap.
wa Tos les tchéns sont des biesses. Nole biesse n'est ene pire. Adon nou tchén n'est ene pire.
ht Pa gen chat ki se chen. Kèk bèt se chat. Kidonk kèk bèt pa chen.
eo Neniu kato estas hundo. Iuj bestoj estas katoj. Tial iuj bestoj ne estas hundoj.
af Elke roos is 'n blom. Elke blom is 'n plant. Elke roos is 'n plant.
af Party dokters rook nie. Alle dokters het studeer. Party mense wat studeer het, rook nie.
af Alle M is P. Sommige S is M. Dus is sommige S P.
fy Gjin kat is in hûn. Guon bisten binne katten. Guon bisten binne gjin hûnen.
lb Keng Kaz ass en Hond. Verschidden Déiere si Kazen. Dofir si verschidden Déiere keng Hënn.
nds Keen Katt is en Hund. Welk Deerten sünd Katten. Welk Deerten sünd keen Hunnen.
sco Aw dugs is beasts. Nae beast is a stane. Sae nae dug is a stane.
sv Ingen katt är en hund. Somliga djur är katter. Följaktligen är somliga djur inte hundar.
da Ingen kat er en hund. Visse dyr er katte. Altså er visse dyr ikke hunde.
pl Każda róża to kwiat. Każdy kwiat to roślina. Każda róża to roślina.
cs Žádná kočka není pes. Některá zvířata jsou kočky. Některá zvířata nejsou psi.
hr Nijedna mačka nije pas. Neke životinje su mačke. Neke životinje nisu psi.
id Tidak ada kucing yang anjing. Sebagian hewan adalah kucing. Maka sebagian hewan bukan anjing.
ms Semua mawar ialah bunga. Tiada bunga ialah batu. Oleh itu, tiada mawar ialah batu.
tr Hiçbir kedi köpek değildir. Bazı hayvanlar kedidir. Demek ki bazı hayvanlar köpek değildir.
hu Egy macska sem kutya. Némely állat macska. Tehát némely állat nem kutya.
fi Valas on nisäkäs. Nisäkäs on eläin. Valas on eläin.
mt Il-klieb kollha huma annimali. L-ebda annimal mhu ġebla. Għalhekk l-ebda kelb mhu ġebla.
yo Gbogbo ajá ni ẹranko. Bingo jẹ́ ajá. Nítorí náà Bingo jẹ́ ẹranko.
mi He kararehe ngā kurī katoa. He kurī a Pai. Nō reira he kararehe a Pai.
uk Кожна троянда — квітка. Кожна квітка — рослина. Кожна троянда — рослина.
uk Кити — ссавці. Ссавці дихають. Тому кити дихають.
bg Нито една котка не е куче. Някои животни са котки. Някои животни не са кучета.
bg Китовете са бозайници. Бозайниците дишат. Значи китовете дишат.
be Ніводная котка не сабака. Некаторыя жывёлы — коткі. Некаторыя жывёлы не сабакі.
sr Ниједна мачка није пас. Неке животиње су мачке. Неке животиње нису пси.
mk Ниедна мачка не е куче. Некои животни се мачки. Некои животни не се кучиња.
as কোনো মেকুৰী কুকুৰ নহয়। কিছুমান জন্তু মেকুৰী। সেয়েহে কিছুমান জন্তু কুকুৰ নহয়।
hi कोई बिल्ली कुत्ता नहीं है। कुछ जानवर बिल्लियाँ हैं। अतः कुछ जानवर कुत्ते नहीं हैं।
ar لا قطة كلب. بعض الحيوانات قطط. إذن بعض الحيوانات ليست كلابا.
ko 어떤 고양이도 개가 아니다. 어떤 동물은 고양이다. 따라서 어떤 동물은 개가 아니다.
ja クジラは哺乳類だ。哺乳類は動物だ。クジラは動物だ。
ja 有能な人は皆、不正をしない。都会の医者は有能だ。故に都会の医者は不正をしない。
`)

/** Languages, or scripts of them, that have no table. */
export const UNLISTED = samples(`
an Totz os cans son animals. Bels animals son mamifers. Por ixo bels cans son mamifers.
fo Allir hundar eru djór. Einki djór er steinur. Tí er eingin hundur steinur.
br An holl chas a zo loened. N'eus loen ebet a zo ur maen. Neuze n'eus ki ebet a zo ur maen.
gd Tha a h-uile cù na bheathach. Chan eil beathach sam bith na chlach. Mar sin chan eil cù na chlach.
ny Agalu onse ndi nyama. Palibe nyama yomwe ndi mwala. Choncho palibe galu yemwe ndi mwala.
ln Bambwa nyonso ezali banyama. Nyama moko te ezali libanga. Yango wana mbwa moko te ezali libanga.
ki Ngui ciothe ni nyamu. Gutiri nyamu iri ihiga. Kwoguo gutiri ngui iri ihiga.
tt Барлык этләр дә хайван. Бер хайван да таш түгел. Димәк, бер эт тә таш түгел.
uz Ҳамма итлар ҳайвондир. Ҳеч бир ҳайвон тош эмас. Демак, ҳеч бир ит тош эмас.
`)
