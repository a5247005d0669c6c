/** What tells one language from the others of its script. */
export interface Signs {
  /** Its commonest words, above all those of arguments. Words that it shares with a relative must be listed for both. */
  words: string
  /** The letters that it has beyond a to z, or in another script, those that not all of the script's languages have. */
  letters?: string
  /** Spellings that tell it from a close relative, where their words do not. */
  spellings?: RegExp
}

/** The languages of Latin script that have rules. Of two that fit a text equally well, the earlier comes first. */
export const OUR_LATIN: Record<string, Signs> = {
  en: {
    letters: 'é',
    words: `a about accordingly after all also always am an and any anybody anyone anything are aren as at be because been
      being belong belongs both but by can cannot case certain certainly class conclude conclusion consequently could did
      didn do does doesn don each either ergo ever every everybody everyone everything except exist exists fact false few
      follows for from given had has have he hence her here him his i if in is isn it its just kind least like likes many
      may me means men more most must my neither never no nobody non none nor not nothing of on one ones only or other
      our people person premise several she should since single so some somebody someone something sometimes such than
      that the their them then there therefore these they thing things this those thus to true unless us very was wasn we
      were weren what whatever when where which who whoever will with without won would you your`,
  },
  es: {
    letters: 'áéíóúüñ',
    words: `a además al algo alguien algún alguna algunas algunos alguno ambos aquel aquellos así cada caso cierta ciertas
      cierto ciertos como con concluye conclusión consecuencia consiguiente cosa cosas cual cualquier cualquiera cuanto
      cuantos de debe decir deduce del dos e el él ella ellas ellos en ende entonces entre era eran ergo es esa ese eso esta está
      están este esto estos excepción existe existen falso fue ha hay hecho jamás la las le lo los luego más me menos mi mismo
      muchas muchos muy nada nadie ningún ninguna ninguno no nunca o para parte pero persona personas pocos por porque
      puede pueden pues puesto que quien quienes se sea sean ser si siempre sigue sin sino sola solo sólo son su sus también
      tampoco tanto tiene tienen tipo toda todas todo todos un una unas uno unos varios verdad y ya`,
  },
  pt: {
    letters: 'áàâãçéêíóôõú',
    words: `a à algo alguém algum alguma algumas alguns ao aos apenas aquele aqueles aquilo as assim cada caso certa certas
      certo certos coisa coisas com como conclui conclusão conseguinte consequentemente da das de deve disso do dos e é ela elas
      ele eles em então entre era ergo essa esse esta está estão este exceção existe existem falso fato foi há isso isto jamais
      logo mais mas menos muitas muitos na nada não nas nem nenhum nenhuma ninguém no nos nunca o os ou para parte pela pelo
      pessoa pessoas pode podem pois por porque portanto possui possuem poucos qual qualquer que quem são se segue seja sejam
      sem sempre ser seu só somente sua também tem têm tipo toda todas todo todos tudo um uma umas único uns vários verdade`,
  },
  fr: {
    letters: 'àâæçéèêëîïôœùûü',
    words: `a à ainsi alors au aucun aucune aussi aux avec c car cas ce cela celui certain certaine certaines certains ces
      cette ceux chacun chaque chose choses comme conclusion conséquent d dans de des doit donc du elle elles en ensuit ergo
      est et étaient était été être exception existe fait faux font il ils jamais je l la le les leur mais même moins n ne
      non nous nul nulle on ont ou par parce parmi partie pas personne personnes peu peut peuvent plupart plus plusieurs pour
      puisque qu que quelqu quelque quelques qui quiconque rien s sa sans se ses seul seule seuls si soient soit son sont sur
      toujours tous tout toute toutes un une vrai y`,
  },
  it: {
    letters: 'àèéìòù',
    words: `a al alcun alcuna alcune alcuni allora almeno anche c caso certe certi certo che chi chiunque ci ciascun ciascuna
      ciascuno ciò come con conclusione consegue conseguenza cosa cose così cui da degli dei del dell della delle deve di dunque
      e è ed era ergo esiste esistono essere falso fatto fra gli ha hanno i il in l la le lo loro ma mai molte molti modo né nel nella
      nessun nessuna nessuno niente no non nulla o ogni ognuno parte per perché perciò persona persone pertanto più pochi poiché
      possono può qualche qualcosa qualcuno qualsiasi qualunque quelli quello questa questo quindi se sempre senza si sia
      siano singolo solo sono su tipo tra tutta tutte tutti tutto un una uno vero`,
  },
  de: {
    letters: 'äöüß',
    words: `aber alle allem allen aller alles als also an auch auf aus ausnahme bei da daher damit daraus darum das dass dem
      demnach den denn der des deshalb deswegen die dies diese dinge ein eine einem einen einer eines einige einiger einiges
      einzige einziger einziges er ergo es etliche etwas existieren existiert fall falsch folglich folgt für gehören gehört
      gibt gilt haben hat ich im immer in ist jede jedem jeden jeder jedes jemand kann kein keine keinem keinen keiner keines
      können man manche mancher manches meisten mindestens mit muss nicht nichts nie niemals niemand noch nur oder ohne sein
      sich sie sind so somit teil und unter viele von wahr war was weder weil welche wenige wenn wer werden wir wird zu zum`,
  },
  nl: {
    letters: 'éèëïö',
    words: `aan aantal al alle alleen allemaal alles als altijd behoort behoren bepaalde bestaan bestaat bij conclusie daarom
      dan dat de deel derhalve deze die ding dingen dit door dus een één elk elke en enige enkel enkele er ergo feit geen geldt
      geval hebben heeft het hieruit hij ieder iedere iedereen iemand iets ik in is kan kunnen maar meeste met minstens moet
      niemand niet niets noch nooit of omdat onder ook op paar sommige soort te tot uit van veel volgt voor waar want was wat
      we wie worden wordt ze zij zijn zo zonder`,
  },
  sw: {
    words: `aina aliye ambacho ambalo ambao ambavyo ambaye ambayo ambazo ana anaweza angalau asiye au baadhi basi bila cha chochote chote
      fulani haina haiwezi hakika hakuna hamna hana hapana hata hawana hawawezi hawezi hii hitimisho hivyo hiyo huwa huyu inafuata ina iko kama
      kamwe kati katika kila kitu kiumbe kuna kuwa kwa kwamba kweli la lakini lazima lolote lote mengine mingine miongoni mmoja mnyama moja
      mtu na ndege ndio ndiyo ni nyingine pekee pia sababu sehemu si sio siyo tu vingine viumbe vitu vya vyote wa wachache wana wanaweza
      walio wanyama wapo wasio watu wengi wengine wote wowote ya yeyote yote yoyote yule za zote zozote`,
  },
}

/** A text that fits two of one group almost equally well is tried in both. */
export const SISTERS = [
  ['en', 'de', 'nl'],
  ['es', 'pt', 'fr', 'it'],
]

export const RUSSIAN: Signs = {
  letters: 'ёийщъыьэюя',
  words: `а без бы бывают был была были быть в верно весь вещи во все всё всегда всех всякая всякий всякое вся вывод да для
    если есть же за значит и из или имеет имеют итак к каждая каждое каждый как ко которая которое которые который кто ли любая
    любое любой люди многие могут может на не некоторая некоторые некоторый несколько нет ни никакая никакие никакое никакой
    никогда никто них ничто но о образом один одна одно он она они от по потому поэтому при с следовательно следует со среди суть
    существует существуют так также таким то тоже только тот у хотя часть человек что это этого является являются`,
}

export const BENGALI: Signs = {
  letters: 'র',
  words: `অতএব অন্তত আছে এই এক একটি এবং এমন কিছু কোন কোনও কোনো তাই নয় না নেই প্রতিটি প্রত্যেক মানুষ যা যে সকল সব সমস্ত সুতরাং হয় হল হলো`,
}
