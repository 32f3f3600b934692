// What must agree in a sentence, by language. The lists are model-written, and their words are token keys.

/**
 * A row lists the masculine and the feminine singular, and then the two plurals, with commas between. A verb's row has the
 * third person singular and plural. A form that is left out is not written in the place of another.
 */
export interface AgreementLists {
  determiners: string;
  /** Prepositions that hold a determiner, as *du* does. Only their number is ever changed. */
  contractions: string;
  /** The prepositions that contract so, each joined by `_` to a determiner that therefore cannot follow it. */
  barred: string;
  /** A preposition and an article, joined by `_`, each with the one word that the two become in the plural. */
  fusions: string;
  /** The same, with the one word that the two always become before a noun. */
  merges: string;
  /** The word for *all*, which stands before a determiner, and changes when that does. */
  totals: string;
  /** Words, each with the form that it has before a vowel. */
  elisions: string;
  pronouns: string;
  /** Words after which an article is the object of a verb, as in *qui le porte*. */
  subjects: string;
  /** Nouns whose determiner does not tell one gender, as with *tour* and *agua*. One that starts with `-` is an ending. */
  eitherGender: string;
  /** Adjectives that stand before their noun. */
  leading: string;
  /** Rows of endings. All that fit a word are tried, in this order. */
  adjectives: string;
  /** The first so many of those rows hold for every participle, so that their forms need no witness. */
  regular: number;
  /** Rows of endings that nouns and verbs have too, so that they count only after a copula. They need no witness. */
  predicates: string;
  /** Endings that cannot follow a copula, as a Spanish infinitive can, each with the participle's ending that is meant. */
  misforms: string;
  /** Endings that a verb with a noun for its subject cannot have, each with the singular's ending that is meant. */
  imperatives: string;
  /** Adjectives that may stay as they are, such as colours that are named after things, and the nouns of *sont source de*. */
  invariable: string;
  copulas: string;
  /** Verbs that may go on with a copula, as in *doit être* and *a été*. */
  auxiliaries: string;
  /** The forms of a copula that follow an auxiliary. */
  linking: string;
  /** Rows of endings of other verbs. The first that gives two real words counts. */
  verbs: string;
  /** Words after which the next is a verb. */
  clitics: string;
  /** Of those, the ones after which a participle follows other rules. */
  reflexives: string;
  adverbs: string;
  adverbEnding: string;
  /** Further adverbs that may stand between a copula and its adjective. The words of each are joined by `_`. */
  adverbials: string;
  prepositions: string;
  /** Conjunctions after which a clause starts with its subject. */
  openers: string;
  /** Conjunctions that may join two adjectives. */
  joiners: string;
  /** Those of them that make a plural of two subjects. */
  adders: string;
  /** Adverbs that may stand between a noun and its adjective. */
  intensifiers: string;
  /** Words that end the search for a subject's verb: conjunctions, relatives and other pronouns. */
  breaks: string;
  /** Nouns whose verb may agree with what follows them. */
  collectives: string;
}

export const AGREEMENT_LISTS: Record<string, AgreementLists> = {
  fr: {
    determiners: `le,la,les,les un,une,des,des ce,cette,ces,ces cet,cette,ces,ces l',l',les,les aucun,aucune,, chaque,chaque,,
      votre,votre,vos,vos notre,notre,nos,nos leur,leur,leurs,leurs son,son,ses,ses ,sa,, mon,mon,mes,mes ,ma,,
      ,,certains,certaines ,,plusieurs,plusieurs ,,quelques,quelques ,,deux,deux ,,trois,trois ,,quatre,quatre
      ,,cinq,cinq ,,six,six`,
    contractions: 'du,,des,des au,,aux,aux',
    barred: "de_le de_les à_le à_les de_des d'_des de_un de_une",
    fusions: "de_la,des de_l',des de_le,des à_la,aux à_l',aux à_le,aux",
    merges: 'de_le,du de_les,des à_le,au à_les,aux',
    totals: 'tout,toute,tous,toutes',
    elisions: "ne,n' se,s' ce,cet beau,bel nouveau,nouvel vieux,vieil",
    pronouns: ',elle,ils,elles',
    subjects: 'je tu il elle on nous vous ils elles qui ne me te se',
    eitherGender: `-iste -logue -naire tour livre poste mode garde voile moule poêle manche mémoire vase critique aide somme
      enfant élève athlète gymnaste adulte collègue ministre juge secrétaire volontaire bénéficiaire propriétaire locataire
      titulaire responsable malade guide pilote vôtre nôtre`,
    leading: `petit,petite,petits,petites grand,grande,grands,grandes jeune,jeune,jeunes,jeunes vieux,vieille,vieux,vieilles
      vieil,,, beau,belle,beaux,belles bel,,, nouveau,nouvelle,nouveaux,nouvelles nouvel,,, autre,autre,autres,autres
      même,même,mêmes,mêmes premier,première,premiers,premières dernier,dernière,derniers,dernières bon,bonne,bons,bonnes
      gros,grosse,gros,grosses long,longue,longs,longues mauvais,mauvaise,mauvais,mauvaises seul,seule,seuls,seules
      présent,présente,présents,présentes joli,jolie,jolis,jolies meilleur,meilleure,meilleurs,meilleures
      haut,haute,hauts,hautes ancien,ancienne,anciens,anciennes prochain,prochaine,prochains,prochaines
      deuxième,deuxième,deuxièmes,deuxièmes second,seconde,seconds,secondes tel,telle,tels,telles large,large,larges,larges`,
    adjectives: `é,ée,és,ées eux,euse,eux,euses if,ive,ifs,ives el,elle,els,elles eil,eille,eils,eilles ul,ulle,uls,ulles
      en,enne,ens,ennes on,onne,ons,onnes al,ale,aux,ales er,ère,ers,ères et,ète,ets,ètes et,ette,ets,ettes
      blanc,blanche,blancs,blanches sec,sèche,secs,sèches ic,ique,ics,iques long,longue,longs,longues s,se,s,ses
      s,sse,s,sses ble,ble,bles,bles ique,ique,iques,iques aire,aire,aires,aires oire,oire,oires,oires
      ide,ide,ides,ides ile,ile,iles,iles rouge,rouge,rouges,rouges jaune,jaune,jaunes,jaunes ,e,s,es`,
    regular: 1,
    predicates: 'e,e,es,es',
    misforms: 'er,é ez,é',
    imperatives: 'ez,e',
    invariable: `orange marron standard possible compris excepté joint ci haut bas fort juste tout clair foncé vif face ensemble
      source cause objet fonction preuve signe`,
    copulas: `est,sont était,étaient sera,seront serait,seraient soit,soient fut,furent reste,restent devient,deviennent
      semble,semblent`,
    auxiliaries: `a,ont avait,avaient aura,auront aurait,auraient ait,aient doit,doivent devra,devront devrait,devraient
      peut,peuvent pourra,pourront pourrait,pourraient puisse,puissent va,vont`,
    linking: 'être été rester devenir',
    verbs:
      'fait,font tient,tiennent vient,viennent ait,aient ra,ront it,issent end,endent met,mettent ourt,ourent sort,sortent e,ent',
    clitics: "ne n' se s'",
    reflexives: "se s'",
    adverbs:
      "pas plus moins jamais toujours déjà aussi bien mal très trop encore assez alors donc ensuite souvent non pu dû y d'abord tous toutes",
    adverbEnding: 'ment',
    adverbials: `à_la_fois à_nouveau de_nouveau à_présent au_moins de_plus_en_plus de_moins_en_moins en_effet en_général en_outre
      en_partie en_principe par_ailleurs par_conséquent sans_doute tout_à_fait un_peu peu parfois plutôt presque toutefois
      cependant néanmoins désormais maintenant`,
    prepositions:
      "de d' des à en pour par sur dans avec sans sous entre vers contre chez après avant pendant selon devant derrière",
    openers: "si que qu' lorsque lorsqu' quand car mais puisque",
    joiners: 'et ou ni puis',
    adders: 'et',
    intensifiers: 'très',
    breaks: `et ou ni qui dont où comme ainsi il on nous vous je j' tu c' cela ceci lui me m' te t' tous toutes tout toute
      celui celle ceux celles lequel laquelle lesquels lesquelles quel quelle quels quelles quoi comment pourquoi combien`,
    collectives: `plupart majorité minorité moitié tiers quart nombre partie groupe ensemble peu dizaine douzaine vingtaine
      centaine millier million quantité multitude totalité total pourcentage foule série couple équipe bande peloton fois`,
  },
  es: {
    determiners: `el,la,los,las un,una,unos,unas este,esta,estos,estas ese,esa,esos,esas su,su,sus,sus ningún,ninguna,,
      algún,alguna,algunos,algunas cada,cada,, ,,varios,varias ,,dos,dos ,,tres,tres`,
    contractions: 'del,,, al,,,',
    barred: 'de_el a_el',
    fusions: '',
    merges: 'de_el,del a_el,al',
    totals: 'todo,toda,todos,todas',
    elisions: '',
    pronouns: 'él,ella,ellos,ellas',
    subjects: 'yo tú él ella usted ellos ellas ustedes no se me te nos',
    eitherGender: `-ista -nte agua aguas área áreas arma armas alma aula aulas águila ala alas acta actas alta ancla asa asas
      ave aves habla hacha hambre orden capital cometa corte frente guía margen mar modelo policía`,
    leading: `nuevo,nueva,nuevos,nuevas otro,otra,otros,otras mismo,misma,mismos,mismas último,última,últimos,últimas
      primer,primera,primeros,primeras gran,gran,grandes,grandes siguiente,siguiente,siguientes,siguientes
      pequeño,pequeña,pequeños,pequeñas único,única,únicos,únicas mejor,mejor,mejores,mejores
      mayor,mayor,mayores,mayores menor,menor,menores,menores posible,posible,posibles,posibles`,
    adjectives: 'ado,ada,ados,adas ido,ida,idos,idas o,a,os,as ble,ble,bles,bles nte,nte,ntes,ntes al,al,ales,ales',
    regular: 2,
    predicates: 'e,e,es,es',
    misforms: '',
    imperatives: '',
    invariable: 'naranja rosa estándar solo todo demasiado mucho poco como cuando parte fuente causa objeto prueba',
    copulas: 'es,son está,están era,eran estaba,estaban fue,fueron será,serán sea,sean esté,estén queda,quedan',
    auxiliaries:
      'ha,han había,habían debe,deben debería,deberían deberá,deberán puede,pueden podría,podrían pudo,pudieron tiene,tienen',
    linking: 'ser sido estar estado quedar',
    verbs: 'a,an e,en á,án',
    clitics: 'se',
    reflexives: 'se',
    adverbs: 'no nunca ya siempre también muy más bien mal aún todavía',
    adverbEnding: 'mente',
    adverbials:
      'a_la_vez a_menudo a_veces al_menos de_nuevo en_general en_parte por_lo_tanto sin_duda un_poco casi ahora',
    prepositions: 'de a en para por con sin sobre entre desde hasta hacia',
    openers: 'si cuando porque pero',
    joiners: 'y e o u ni',
    adders: 'y e',
    intensifiers: 'muy',
    breaks: 'y e o u ni qué cuál cuáles cómo dónde que quien cual cuyo cuya donde como lo le les me te nos todos todas',
    collectives: 'mayoría mitad parte resto grupo conjunto número serie par',
  },
  it: {
    determiners: `il,la,i,le lo,,gli, l',l',, un,una,, uno,,, ,un',, questo,questa,questi,queste ogni,ogni,,
      ,,alcuni,alcune ,,due,due ,,tre,tre`,
    contractions: `del,della,dei,delle dello,,degli, dell',dell',, al,alla,ai,alle allo,,agli, all',all',, nel,nella,nei,nelle
      nello,,negli, nell',nell',, sul,sulla,sui,sulle sull',sull',, dal,dalla,dai,dalle dall',dall',,`,
    barred: '',
    fusions: '',
    merges: '',
    totals: 'tutto,tutta,tutti,tutte',
    elisions: '',
    pronouns: 'esso,essa,essi,esse',
    subjects: 'io tu lui lei noi voi non me te ce ve',
    eitherGender: '-ista -nte fine capitale collega uovo uova dito dita braccio braccia paio paia',
    leading: `nuovo,nuova,nuovi,nuove altro,altra,altri,altre stesso,stessa,stessi,stesse primo,prima,primi,prime
      ultimo,ultima,ultimi,ultime suo,sua,suoi,sue tuo,tua,tuoi,tue proprio,propria,propri,proprie`,
    adjectives: 'ato,ata,ati,ate ito,ita,iti,ite uto,uta,uti,ute co,ca,ci,che io,ia,i,ie o,a,i,e bile,bile,bili,bili',
    regular: 3,
    predicates: 'e,e,i,i',
    misforms: '',
    imperatives: '',
    invariable: 'rosa viola blu solo tutto troppo molto poco stato parte fonte causa oggetto',
    copulas: 'è,sono era,erano sarà,saranno sia,siano viene,vengono verrà,verranno resta,restano',
    auxiliaries: 'ha,hanno deve,devono dovrebbe,dovrebbero può,possono potrebbe,potrebbero',
    linking: 'essere restare',
    verbs: 'a,ano e,ono rà,ranno',
    clitics: 'si',
    reflexives: 'si',
    adverbs: 'non mai già sempre anche molto più ben ancora',
    adverbEnding: 'mente',
    adverbials: 'a_volte di_nuovo di_solito in_genere in_parte almeno quasi quindi spesso',
    prepositions: "di d' a ad in per con senza su da tra fra",
    openers: 'se quando perché ma',
    joiners: 'e ed o né',
    adders: 'e',
    intensifiers: 'molto',
    breaks: 'e ed o né che cui dove come ci vi ne tutti tutte',
    collectives: 'maggioranza metà parte resto gruppo numero serie',
  },
  pt: {
    determiners: `o,,os,as um,uma,uns,umas este,esta,estes,estas esse,essa,esses,essas cada,cada,, nenhum,nenhuma,,
      ,,alguns,algumas ,,dois,duas`,
    contractions: 'do,da,dos,das no,na,nos,nas ao,à,aos,às pelo,pela,pelos,pelas',
    barred: '',
    fusions: '',
    merges: '',
    totals: 'todo,toda,todos,todas',
    elisions: '',
    pronouns: 'ele,ela,eles,elas',
    subjects: 'eu tu ele ela você nós eles elas vocês não',
    eitherGender: '-ista -nte capital grama guia rádio caixa colega modelo',
    leading: `novo,nova,novos,novas outro,outra,outros,outras mesmo,mesma,mesmos,mesmas último,última,últimos,últimas
      primeiro,primeira,primeiros,primeiras seu,sua,seus,suas`,
    adjectives: 'ado,ada,ados,adas ido,ida,idos,idas o,a,os,as vel,vel,veis,veis nte,nte,ntes,ntes al,al,ais,ais',
    regular: 2,
    predicates: 'e,e,es,es',
    misforms: '',
    imperatives: '',
    invariable: 'laranja rosa cinza padrão todo muito pouco como quando parte fonte causa objeto',
    copulas: 'é,são está,estão era,eram estava,estavam foi,foram será,serão seja,sejam fica,ficam',
    auxiliaries: 'tem,têm deve,devem deveria,deveriam pode,podem poderia,poderiam',
    linking: 'ser sido estar ficar',
    verbs: 'a,am e,em rá,rão',
    clitics: '',
    reflexives: '',
    adverbs: 'não nunca já sempre também muito mais bem mal ainda',
    adverbEnding: 'mente',
    adverbials: 'às_vezes de_novo em_geral em_parte pelo_menos um_pouco agora portanto quase',
    prepositions: 'de em para por com sem sobre entre desde até',
    openers: 'quando porque mas',
    joiners: 'e ou nem',
    adders: 'e',
    intensifiers: 'muito',
    breaks: 'a e ou nem que se quem qual cujo cuja onde como lhe todos todas',
    collectives: 'maioria metade parte resto grupo conjunto número série',
  },
};
