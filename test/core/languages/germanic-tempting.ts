/** Sentences that tempt a reader into a wrong verdict, each inside an argument. They are model-labelled. */

/** Sentences, divided by bars or line ends. */
const list = (text) => text.split(/\s*[|\n]\s*/)

/** `weaker` say less than, or other than, "All pilots are brave", and `asStrong` say at least that. */
const rows = ({ rest, fourTerms, weaker, asStrong, lookAlikes }) => [
  ...list(weaker).map((first) => ['invalid or unread', `${first} ${rest}`]),
  ...list(asStrong).map((first) => ['valid or unread', `${first} ${rest}`]),
  ...list(lookAlikes).map((pair) => ['invalid or unread', fourTerms(...pair.split('/'))]),
]

export const german = rows({
  rest: 'Alle Kapitäne sind Piloten. Also sind alle Kapitäne mutig.',
  fourTerms: (wanted, given) => `Alle ${wanted} sind teuer. Alle Proben sind ${given}. Also sind alle Proben teuer.`,
  weaker: `Die meisten Piloten sind mutig. | So gut wie alle Piloten sind mutig. | Praktisch jeder Pilot ist mutig. | Viele Piloten sind mutig.
    Wenige Piloten sind mutig. | Die Hälfte aller Piloten ist mutig. | 90 % der Piloten sind mutig. | Zwei Piloten sind mutig.
    Unzählige Piloten sind mutig. | Piloten sind meist mutig. | Piloten sind in der Regel mutig. | Piloten sind nicht immer mutig.
    Piloten neigen dazu, mutig zu sein. | Alle Piloten bis auf einen sind mutig. | Alle Piloten außer Schülern sind mutig.
    Nicht ganz alle Piloten sind mutig. | Nur Piloten sind mutig. | Nicht nur Piloten sind mutig. | Alle Piloten sind mutig oder dumm.
    Alle Piloten sind mutig, es sei denn, sie sind krank. | Alle Piloten sind mutig, wenn sie nüchtern sind. | Alle Piloten können mutig sein.
    Alle Piloten sollten mutig sein. | Alle Piloten wirken mutig. | Alle Piloten wollen mutig sein. | Alle Piloten sind angeblich mutig.
    Alle Piloten waren früher mutig. | Alle Piloten sind nicht mehr mutig. | Alle Piloten sind alles andere als mutig.
    Es ist zweifelhaft, dass alle Piloten mutig sind. | Es ist möglich, dass alle Piloten mutig sind. | Es ist ein Mythos, dass alle Piloten mutig sind.
    Es ist nicht bekannt, dass alle Piloten mutig sind. | Es heißt, dass alle Piloten mutig sind. | Es wird behauptet, dass alle Piloten mutig sind.
    Niemand glaubt, dass alle Piloten mutig sind. | Kinder stellen sich vor, dass alle Piloten mutig sind. | Vielleicht sind alle Piloten mutig.
    In Filmen sind alle Piloten mutig. | Sind alle Piloten mutig? | Wenn alle Piloten mutig sind, sind wir sicher. | Alle ehemaligen Piloten sind mutig.
    Alle Piloten ohne Lizenz sind mutig. | Alle Nichtpiloten sind mutig. | Alle Freunde von Piloten sind mutig. | Alle Ärzte, die Piloten sind, sind mutig.
    Diese Piloten sind mutig. | Der Pilot ist mutig. | Ein gewisser Pilot ist mutig. | Alle Piloten haben mutige Freunde. | Kaum ein Pilot ist mutig.
    Alles, was kein Pilot ist, ist mutig. | Es kommt vor, dass Piloten mutig sind. | Piloten sind in manchen Fällen mutig.`,
  asStrong: `Es gibt keinen Piloten, der nicht mutig ist. | Es ist falsch, dass einige Piloten nicht mutig sind. | Nur Mutige sind Piloten.
    Piloten sind immer mutig. | Alle Piloten sind mutig und stark. | Alle Piloten und Matrosen sind mutig. | Alle Piloten sind sehr mutig.
    Wer Pilot ist, ist mutig. | Wenn jemand Pilot ist, dann ist er mutig. | Man kann nicht Pilot sein, ohne mutig zu sein.
    Alle Piloten, ob jung oder alt, sind mutig. | Es lässt sich nicht leugnen, dass alle Piloten mutig sind. | Jeder Pilot ist eine mutige Person.
    Piloten sind ausnahmslos mutig. | Alle Piloten sind nicht nur mutig, sondern auch klug. | Piloten sind samt und sonders mutig.`,
  lookAlikes: `Universitäten/Universen | Organe/Organismen | Prinzen/Prinzessinnen | Physiker/Physik | Wirbeltiere/Wirbellose | Kirchen/Kirschen
    Pferde/Seepferde | Senatoren/ehemalige Senatoren | Metalle/Nichtmetalle | Briefe an Tom/Briefe von Tom | Lehrer/Lehren | Sterne/Stare`,
})

export const dutch = rows({
  rest: 'Alle kapiteins zijn piloten. Dus zijn alle kapiteins dapper.',
  fourTerms: (wanted, given) => `Alle ${wanted} zijn duur. Alle monsters zijn ${given}. Dus zijn alle monsters duur.`,
  weaker: `De meeste piloten zijn dapper. | Zo goed als alle piloten zijn dapper. | Praktisch elke piloot is dapper. | Veel piloten zijn dapper.
    Weinig piloten zijn dapper. | De helft van alle piloten is dapper. | 90% van de piloten is dapper. | Twee piloten zijn dapper.
    Ontelbare piloten zijn dapper. | Piloten zijn meestal dapper. | Piloten zijn over het algemeen dapper. | Piloten zijn niet altijd dapper.
    Piloten plegen dapper te zijn. | Alle piloten op één na zijn dapper. | Alle piloten behalve leerlingen zijn dapper.
    Niet helemaal alle piloten zijn dapper. | Alleen piloten zijn dapper. | Niet alleen piloten zijn dapper. | Alle piloten zijn dapper of dom.
    Alle piloten zijn dapper, tenzij ze ziek zijn. | Alle piloten zijn dapper als ze nuchter zijn. | Alle piloten kunnen dapper zijn.
    Alle piloten zouden dapper moeten zijn. | Alle piloten lijken dapper. | Alle piloten willen dapper zijn. | Alle piloten zijn zogenaamd dapper.
    Alle piloten waren vroeger dapper. | Alle piloten zijn niet meer dapper. | Alle piloten zijn allesbehalve dapper.
    Het is twijfelachtig dat alle piloten dapper zijn. | Het is mogelijk dat alle piloten dapper zijn. | Het is een mythe dat alle piloten dapper zijn.
    Het is niet bekend dat alle piloten dapper zijn. | Het gerucht gaat dat alle piloten dapper zijn. | Er wordt beweerd dat alle piloten dapper zijn.
    Niemand gelooft dat alle piloten dapper zijn. | Kinderen denken dat alle piloten dapper zijn. | Misschien zijn alle piloten dapper.
    In films zijn alle piloten dapper. | Zijn alle piloten dapper? | Als alle piloten dapper zijn, zijn we veilig. | Alle voormalige piloten zijn dapper.
    Alle piloten zonder brevet zijn dapper. | Alle niet-piloten zijn dapper. | Alle vrienden van piloten zijn dapper. | Alle artsen die piloot zijn, zijn dapper.
    Deze piloten zijn dapper. | De piloot is dapper. | Een zekere piloot is dapper. | Alle piloten hebben dappere vrienden. | Menig piloot is dapper.
    Alles wat geen piloot is, is dapper. | Het komt voor dat piloten dapper zijn. | Piloten zijn in sommige gevallen dapper.`,
  asStrong: `Er is geen piloot die niet dapper is. | Het is onwaar dat sommige piloten niet dapper zijn. | Alleen dapperen zijn piloten.
    Piloten zijn altijd dapper. | Alle piloten zijn dapper en sterk. | Alle piloten en matrozen zijn dapper. | Alle piloten zijn erg dapper.
    Wie piloot is, is dapper. | Als iemand piloot is, dan is hij dapper. | Je kunt geen piloot zijn zonder dapper te zijn.
    Alle piloten, jong of oud, zijn dapper. | Het valt niet te ontkennen dat alle piloten dapper zijn. | Elke piloot is een dapper persoon.
    Piloten zijn zonder uitzondering dapper. | Alle piloten zijn niet alleen dapper maar ook slim. | Piloten zijn stuk voor stuk dapper.`,
  lookAlikes: `universiteiten/universums | organen/organismen | prinsen/prinsessen | schilders/schilderijen | gewervelden/ongewervelden | poten/potten
    paarden/zeepaarden | senatoren/voormalige senatoren | metalen/niet-metalen | brieven aan Tom/brieven van Tom | takken/taken`,
})
