/** What stands around a Dutch clause, and the rules that the family does not share. */
import type { MemberGrammar } from '../families/germanic/index.ts'
import { anyOf } from '../families/germanic/vocabulary.ts'

const framing = {
  that: 'dat | waarop &(<a> | <few>)',
  therefore: `dus | daarom | derhalve | bijgevolg | dientengevolge | zodoende | aldus | ergo | vandaar [dat] | hierdoor | daardoor | om (deze | die) reden
    | als (gevolg | resultaat) (hiervan | daarvan | van dit | &(<finite> | ,)) | ten gevolge (hiervan | daarvan)`,
  concluding:
    '(hieruit | daaruit | het | er) volgt [dat] | (dit | dat | deze) (betekent | bewijst | impliceert) dat | (dit | dat) is [de reden] waarom | conclusie , !dat | zodat | waardoor',
  because: 'omdat | want | aangezien | immers | doordat | vermits',
  moreover: `bovendien | verder | daarnaast | evenzo | voorts | echter | evenwel | nu | allereerst | ^ ook | daarentegen | anderzijds | ten (eerste | tweede | derde) | terwijl | op dezelfde manier`,
  emphasis: `ook maar | met recht | ook | eveneens | tevens | tegelijk | tegelijkertijd | op hetzelfde moment | inderdaad | in feite | feitelijk | in werkelijkheid | werkelijk | daadwerkelijk | eigenlijk | wel
    | ongetwijfeld | uiteraard | zelfs | in (wezen | essentie) | namelijk | echter !, | immers !, | (absoluut | helemaal | totaal) &(<none> | niets | niemand | <every>) | uberhaupt | dan ook
    | zoals bekend [is &,] | , (zoals we weten | (het | dat | zo) is bekend | (elk | ieder) [afzonderlijk] (ervan | daarvan | van hen)) , | die er zijn &, | die (bestaan | ooit (heeft | hebben) bestaan) &(, | <be>) | , (wat dan ook | maakt niet uit welke) ,`,
  necessity: `met zekerheid | zonder [enige | één enkele | ook maar één] (twijfel | uitzondering) | zonder meer !dan | vanzelfsprekend | per definitie | van nature | inherent | automatisch &<a>
    | (door | naar | vanwege) (zijn | haar | hun) [eigen] (aard | natuur) | in (elk | ieder) (geval | opzicht) !(<few> | één) | in alle (gevallen | opzichten) | stuk voor stuk | in (hun | zijn | haar) geheel`,
  fronted: `(op (basis | grond) van | gebaseerd op | uitgaande van | gezien | uit | vanuit | gegeven | vanwege) (dit | dat | het (bovenstaande | voorgaande) | (deze | die | de) [twee | beide] <claim>)
    | op (basis | grond) (hiervan | daarvan) | op (deze | die) (basis | grond) | (hierop | daarop) gebaseerd | hiervan uitgaande | hieruit | daaruit | daarmee | hiermee | als zodanig
    | ^ zo | ^ dan | uiteindelijk | kortom | samenvattend | concluderend | tot slot | ten slotte | tenslotte | met andere woorden | stel , | (natuurlijk | duidelijk | zeker) &<finite>`,
  claim: anyOf(
    `bewering beweringen stelling stellingen uitspraak uitspraken verklaring verklaringen idee aanname feit feiten premisse premissen informatie gegevens`,
  ),
  inferring:
    anyOf(`volgt volgen concluderen geconcludeerd concludeert concludeer conclusie gevolgtrekking gevolg afleiden afgeleid afleiding leiden deductie deduceren
    inferentie resultaat resulteert uitkomst consequentie impliceert impliceren geimpliceerd implicatie betekent betekenen bewijst bewijzen toont tonen aangetoond demonstreert
    bevestigt blijkt blijken gebleken mee suggereert gesuggereerd wijst duidt vereist noodzaakt besluiten opmaken opgemaakt vloeit houdt slotsom`),
  affirming: `${anyOf(`waar geval zo feit waarheid klopt geldt gelden juist correct zeker zekerheid duidelijk evident onmiskenbaar onbetwistbaar onweerlegbaar onontkoombaar
    onvermijdelijk bekend bewezen erkend geaccepteerd accepteren aanvaard aanvaarden vast vaststellen vastgesteld noodzakelijk noodzaak logisch geldig zeggen gezegd beweren beweerd
    stellen gesteld betoogd beargumenteerd aangevoerd voorgesteld verklaard weten zien gegeven gegarandeerd aangenomen aannemen waargenomen reden stel`)} | moet [het] [wel] zijn`,
  linking: `${anyOf(`het dit dat deze die de een men we wij je ons ik er is zijn wordt worden werd heeft hebben kan kun kunnen kunt moet moeten mag mogen laat valt te tot van uit op met in aan af als voor om
    hieruit daaruit hiervan daarvan hierop erop eruit ervan dan nu hier leidt geleid trekken getrokken komen komt brengt stelt staat maakt voort basis grond gebaseerd twee beide direct rechtstreeks
    algemeen volledig volkomen helemaal absoluut evenzo evenzeer verder terecht redelijk veilig gerust goed logica zich wijze manier
    logische geldige enige directe noodzakelijke bekende juiste correcte duidelijke onvermijdelijke onontkoombare gegronde gezonde redelijke deugdelijke degelijke goede solide
    mogelijke eenvoudige natuurlijke absolute vaststaand vaststaande bovenstaande voorgaande uiteindelijke`)} | <claim> | mogelijk &([om] [hieruit | daaruit] [af] te)`,
  false: `(niet | geenszins | nooit) (waar | (het | de) (geval | zaak) | zo &(dat | zijn) | juist | correct) | (onjuist | fout | vals | verkeerd) &(dat | $ | [zijn] (om | te)) [[om] te (zeggen | beweren | stellen)] | onwaar
    | klopt [het] niet | een (leugen | misvatting) &dat`,
  noDoubt: `[lijdt | bestaat] geen [enkele] twijfel [over | aan] [bestaan | mogelijk] | buiten (kijf | twijfel) | (niet | onmogelijk) [te | om te | worden] (ontkennen | ontkend)
    | niet (anders [dan] | ontsnappen | ontkomen | overdreven) | behoeft geen betoog | geen (overdrijving | verrassing | uitzondering | geheim | wonder)
    | niet (moeilijk | verrassend | verwonderlijk) | niemand [kan | zal | zou] (ontkennen | betwisten | betwijfelen | ontkent)`,
  hearsay: '((er | het) wordt | wordt [er]) (beweerd | gezegd)',
  premise:
    'premisse | premissen | major | minor | majorpremisse | minorpremisse | aanname | aannames | stelling | stellingen | uitspraak | uitspraken | gegeven | gegevens',
  conclusion: 'conclusie | conclusies | gevolgtrekking | slotsom | besluit | vraag',
  ordinal: 'eerste | tweede | derde | vierde',
  numeral: '# | i | ii | iii | iv',
  asking: `volgt [hieruit | daaruit] [logisch | dan] | (klopt | geldt) [het] [dan] | is het [dan] (waar | zo | juist) | betekent (dit | dat)
    | (kun je | kan men | kunnen we | mag je | mogen we) [hieruit | daaruit] [logisch] (concluderen | afleiden | besluiten)`,
  adverb: `*erwijs | *halve | ${anyOf(`helaas vandaag gisteren morgen toen vroeger hier daarbij hierbij daarna daarvoor overigens trouwens gelukkig desondanks niettemin vervolgens
    eerst dit deze die andere zulke zeker`)}`,
}

export const grammar: MemberGrammar = {
  framing,
  remarks: `is (<the> | <this>) [volgende] (redenering | conclusie | argument | syllogisme | gevolgtrekking | uitspraak | bewering) [dan] [logisch] (geldig | juist | correct | waar) [of (ongeldig | niet | onjuist)] ?
    | [antwoord met] (ja of nee | (geldig | waar | juist) of (ongeldig | onwaar | onjuist | niet waar)) [?]
    | (bekijk | beschouw | beoordeel | lees | toets | controleer | onderzoek | bepaal | ga na) [*+] (<premise> | <conclusion> | redenering | syllogisme | argument) [op geldigheid | [logisch] (geldig | juist) is]`,
}
