/**
 * How a language inflects. A rule is `ENDING>FORMS`: a word with that ending has those in its other forms. `FORMS` is a
 * list, or a row of lists in brackets that gives every combination. `CONTEXT/` before a rule is a pattern for the end of
 * what comes before the ending, with its accents and Korean syllables taken apart.
 */
export interface Grammar {
  /** The first rule that fits gives a noun's plural, if it has one form. With several, the examples must choose. */
  plural?: string;
  verbs?: string;
  /** Cases, articles and particles. */
  other?: string;
  /** Endings that would make another word of a noun, and so count only in a term of several words. */
  agreeing?: string;
  /**
   * The first rule that fits gives the accusative, genitive, locative, instrumental and dative, and then the same five
   * in the plural, whose accusative is also its nominative.
   */
  nouns?: string;
  adjectives?: string;
  /** What may be joined to the front of a word. The first is the article, which a term may have too. */
  prefixes?: string;
  /** Which words of a term take the plural: all up to a linking word, or only the last of those. */
  pluralOn?: 'all' | 'last';
  /** For a language that joins words freely into one: the letters that may stand between two, as a list. */
  joints?: string;
  /** Words after which comes a noun. */
  determiners?: string;
  /** Those of them that never stand for a noun, and so have no verb after them. */
  articles?: string;
  /** An ending of verbs that makes another word after a determiner: *the housing* is no form of *house*. */
  nominal?: string;
}

const DOUBLED = [...'bdglmnprt'].map((letter) => `[aeiou]/${letter}>${letter}${letter}(ed,ing)`).join(' ');
const RU_HARD = 'а,у,ом,е,и,ы,ов,ам,ами,ах';
const TR = `(,i,u,si,su,im,um,in,un,imiz,umuz,iniz,unuz,niz,nuz)(,i,u,yi,yu,ni,nu,e,a,ye,ya,ne,na,de,da,te,ta,nde,\
nda,den,dan,ten,tan,nden,ndan,in,un,nin,nun,le,la,yle,yla,deki,daki,ndeki,ndaki,dir,dur,tir,tur)`;
const TR_SOFT = '(i,u,e,a,in,un,ini,unu,ine,una,ina,inde,inda,unda,inin,unun,inden,indan,iniz,inizi)';
const KO = '(에,에서,에게,께,부터,까지,보다,처럼,마다,만)(,는,은,도,만,의,을,이)';
const [KO_CLOSED, KO_OPEN] = [
  '이,을,은,과,과의,과는,으로,으로는,으로도,으로서,으로부터,이나,이며,이다,이란',
  '가,를,는,와,와의,와는,나,란,예요',
];
const NORWEGIAN: Grammar = {
  plural: 'e>er er>ere el>ler >er,',
  other: '>en,et,ene,a,s,ens,ets,enes,ers e>en,et,ene,a,ens,ets,enes er>erne,re,rene el>lene,len',
  agreeing: '>e,t',
  joints: 's,e',
  pluralOn: 'last',
};
const SOUTH_SLAVIC: Grammar = {
  other: `[^aeiou]/>a,u,om,em,i,e,ima,ovi,ove,ova,ovima,evi,eve,eva,ju a>e,i,u,om,ama o>a,u,om,ima e>a,u,em,ima
    ak>k(a,u,om,e) ak>c(i,ima) ac>c(a,u,em,i,e,ima) k>c(i,ima) ka>ci,aka
    [^аеиоу]/>а,у,ом,ем,и,е,има,ови,ове,ова,овима а>е,и,у,ом,ама о>а,у,ом,има е>а,у,ем,има ак>к(а,у,ом,е) к>ц(и,има)`,
  agreeing: 'i>og,oga,om,eg,em,im,ih,e a>oj,ih,im o>og,om,im,ih и>ог,ом,ег,ем,им,их,е а>ој,их,им о>ог,ом,им,их',
};

export const GRAMMARS: Record<string, Grammar> = {
  en: {
    plural: `child>children person>people ^/man>men (wo|work|sales|chair|fire|crafts|fore)/man>men foot>feet tooth>teeth
      mouse>mice goose>geese (kni|li|wi)/fe>ves (shel|hal|lea|cal|sel|thie|loa|wol)/f>ves (s|x)/is>es
      (criteri|phenomen)/on>a (bacteri|medi|spectr|strat|dat|maxim|minim)/um>a (matr|append)/ix>ices
      (ind|vert|vort)/ex>ices (radi|nucle|stimul|fung)/us>i
      (^ga|alia|^len|bia)/s>ses (information|equipment|software|hardware|advice|furniture|data|staff|craft|[^sui]s)/> [^aeiou]/y>ies
      (s|x|z|ch|sh|tomato|potato|hero|echo)/>es [^s]/>s [^aeiou]/o>oes (formul|antenn|vertebr|larv)/a>ae`,
    verbs: `e>ed,ing [^aeiou]/y>ied,ying ([aeiou][^aeiou]+[aeiou]+[^aeiou]|[aeiou]{2}[^aeiou]|[^aeiou]{2}|[wxy])/>ed,ing ${DOUBLED}`,
    pluralOn: 'last',
    articles: 'the a an your its their our',
    determiners:
      'the a an this these those all any some both each no two three several many your its their our other of',
    nominal: 'ing',
  },
  fr: {
    plural: `œil>yeux (trav|vitr|^b|cor|ém)/ail>aux (festiv|^b|carnav|nav|fat|ban)/al>als al>aux [sxz]/> (pn|bl)/eu>eus
      (au|eu|bijou|genou|caillou|^chou|hibou)/>x >s`,
    verbs:
      'er>e,es,ez,ons,ent,é,ée,és,ées,ait,aient,ant,era,eront ir>is,it,ie,ies,issez,issent,issons,issant,ira re>ez,ent,ons,u,ue,us,ues',
    other: 'eux>euse,euses if>ive,ives ../é>ée,ées ../el>elle,elles ien>ienne,iennes .../al>ale,ales',
    agreeing: '>e,es',
    pluralOn: 'all',
    determiners: 'les des ces aux vos nos ses leurs deux trois plusieurs de',
  },
  es: {
    plural: 'z>ces ón>ones án>anes én>enes ín>ines és>eses gen>genes ..[aeiou]/s>s [aeiou]/>s [dlnrjsy]/>es >s',
    verbs:
      'ar>a,e,an,en,ado,ada,ados,adas,ando,ó er>e,a,en,an,ido,ida,idos,idas,iendo ir>e,a,en,an,ido,ida,idos,idas,iendo',
    other: '(ad|id|iv|os|ic)/o>a,as',
    agreeing: 'o>a,as',
    pluralOn: 'all',
    determiners: 'los las unos unas estos estas sus dos tres de',
  },
  pt: {
    plural:
      '(^m|irm|cidad|órg)/ão>ãos (^p|^c|alem)/ão>ães ão>ões m>ns al>ais vel>veis el>éis ol>óis ul>uis il>is [rz]/>es ês>eses s>s >s',
    verbs:
      'ar>a,e,am,em,ado,ada,ados,adas,ando,ou er>e,a,em,am,ido,ida,idos,idas,endo ir>e,a,em,am,ido,ida,idos,idas,indo',
    other: '(ad|id|iv|os|ic)/o>a,as',
    agreeing: 'o>a,as',
    pluralOn: 'all',
    determiners: 'os as uns umas estes estas dos das seus suas dois duas de',
  },
  it: {
    plural: 'ca>che ga>ghe (ste|ble|gram|sche|^te)/ma>mi a>e io>i i/co>ci co>chi go>ghi o>i e>i >',
    verbs: 'are>a,i,ano,ate,ato,ata,ati,ando ere>e,a,ono,ete,uto,uta,uti,endo ire>e,a,ono,ite,ito,ita,iti,isce,endo',
    agreeing: 'o>a,e',
    pluralOn: 'all',
    determiners: 'i gli le dei degli delle questi queste due tre di',
  },
  ca: { plural: 'ca>ques ga>gues a>es ó>ons [sxç]/>os >s', agreeing: '>a,es', pluralOn: 'all' },
  ro: {
    plural: 'ie>ii ă>e,i e>i u>i,e [^aeiou]/>e,i,uri',
    other:
      '[^aeiou]/>ul,ului,ele,elor,ii,ilor,urile,urilor ă>a,ei,ii,ele,elor,ile,ilor e>ea,ele,ii,ile,ilor ie>ia,iei,iile,iilor u>ul,ului,ele,elor',
    agreeing: '>ă,e,i',
    pluralOn: 'all',
  },
  de: {
    plural:
      '(ung|heit|keit|schaft|ion|tät|enz|anz|ator)/>en nis>nisse ..er/in>innen e>en (chen|lein)/> er>er el>el,eln en>en um>en,a [aiouy]/>s [^e]/>e,en,er,s',
    verbs: 'en>t,te,ten,et,ete',
    other: '[^e]/>es,s,ern er>ern el>eln ../e>es nis>niss(es,en)',
    agreeing: 'e>en,er,es,em er>e,en,es,em es>e,en,er,em',
    joints: 's,es,n,en,e,er',
    pluralOn: 'last',
  },
  nl: {
    plural: `heid>heden (e|el|er|em|en)/>s ing>ingen ${[...'aeou'].flatMap((vowel) => [...'dklmnprt'].map((last) => `${vowel}${vowel}${last}>${vowel}${last}en`)).join(' ')}
      ${[...'bdfgklmnprst'].map((last) => `[^aeiou][aeiou]/${last}>${last}${last}en,${last}en`).join(' ')} f>ven,fen s>zen,sen >en,s`,
    verbs: 'en>t,te,de,ten,den',
    agreeing: '>e e>',
    joints: 's,e,en',
    pluralOn: 'last',
  },
  sv: {
    plural: 'a>or (ning|ing)/>ar (ion|het)/>er are>are e>ar,en,er el>lar,ler er>rar,rer,er >ar,er,',
    other: '[^ae]/>en,et,ens,ets,s,arna,erna,n a>an,ans,orna e>en,et,ens,arna,ena,na el>eln,larna,let er>ret,ren,rarna',
    agreeing: '>a,t',
    joints: 's',
    pluralOn: 'last',
  },
  da: { ...NORWEGIAN, plural: 'e>er er>ere el>ler >er,e,', other: `${NORWEGIAN.other} >erne,ernes e>erne el>lerne` },
  no: NORWEGIAN,
  nb: NORWEGIAN,
  nn: NORWEGIAN,
  ru: {
    nouns: `ия>ию,ии,ии,ией,ии,ии,ий,иях,иями,иям ие>ие,ия,ии,ием,ию,ия,ий,иях,иями,иям
      [бвдлмнпрст]/ка>ку,ки,ке,кой,ке,ки,ок,ках,ками,кам [жчш]/ка>ку,ки,ке,кой,ке,ки,ек,ках,ками,кам
      [гкх]/а>у,и,е,ой,е,и,,ах,ами,ам [жчшщ]/а>у,и,е,ей,е,и,,ах,ами,ам ца>цу,цы,це,цей,це,цы,ц,цах,цами,цам
      а>у,ы,е,ой,е,ы,,ах,ами,ам я>ю,и,е,ей,е,и,ей,ях,ями,ям кно>кно,кна,кне,кном,кну,кна,кон,кнах,кнами,кнам
      о>о,а,е,ом,у,а,,ах,ами,ам [лр]/е>е,я,е,ем,ю,я,ей,ях,ями,ям
      (ост|ис|ер|ет|еп|аст|ал|ощ|ыш|яз|дел|нел)/ь>ь,и,и,ью,и,и,ей,ях,ями,ям ь>ь,я,е,ем,ю,и,ей,ях,ями,ям
      й>й,я,е,ем,ю,и,ев,ях,ями,ям (ам|ис|ун|ст|ач|ын)/ок>ок,ка,ке,ком,ку,ки,ков,ках,ками,кам
      [гкх]/>,а,е,ом,у,и,ов,ах,ами,ам [жчшщ]/>,а,е,ом,у,и,ей,ах,ами,ам [бвдзлмнпрстфц]/>,а,е,ом,у,ы,ов,ах,ами,ам`,
    adjectives: `[гкх]/ая>ую,ой,ой,ой,ой,ие,их,их,ими,им [жчшщ]/ая>ую,ей,ей,ей,ей,ие,их,их,ими,им
      ая>ую,ой,ой,ой,ой,ые,ых,ых,ыми,ым яя>юю,ей,ей,ей,ей,ие,их,их,ими,им ый>ый,ого,ом,ым,ому,ые,ых,ых,ыми,ым
      [нв]/ой>ой,ого,ом,ым,ому,ые,ых,ых,ыми,ым [гкх]/ий>ий,ого,ом,им,ому,ие,их,их,ими,им
      [нжчшщ]/ий>ий,его,ем,им,ему,ие,их,их,ими,им [гкх]/ое>ое,ого,ом,им,ому,ие,их,их,ими,им
      ое>ое,ого,ом,ым,ому,ые,ых,ых,ыми,ым ее>ее,его,ем,им,ему,ие,их,их,ими,им`,
    other: `ок>к(${RU_HARD}) ек>к(${RU_HARD}) ец>ц(${RU_HARD},ем,ев) ол>л(${RU_HARD}) ел>л(${RU_HARD})
      ень>н(я,ю,ем,е,и,ей,ям,ями,ях) мя>мен(и,ем,а,,ам,ами,ах) я>ь ьмо>ем ло>ел [жчшщц]/>ем,ев це>ц(а,у,ем,,ам,ами,ах)`,
    verbs: 'ть>ет,ют,ем,ете,йте,л,ла,ло,ли,т,те',
  },
  uk: {
    other: `[^аеиіоуяюь]/>а,у,ом,ем,і,и,ів,ам,ами,ах,ові а>и,і,у,ою,ею,,ам,ами,ах ка>ці,ок я>і,ї,ю,ею,єю,й,ь,ям,ями,ях
      о>а,у,ом,і,,ам,ами,ах кно>кон е>я,ю,ем,і,ів,ям,ями,ях ь>я,ю,ем,і,ів,ей,ям,ями,ях й>ю,я,єм,ї,їв,ям,ями,ях
      ій>о(ю,я,єм,ї,їв,ям,ями,ях) ість>ост(і,ей,ям,ями,ях) ість>істю ок>к(а,у,ом,и,ів,ам,ами,ах) ий>ого,ому,им,ім,і,их,ими`,
    agreeing: 'а>ої,ій,их,им,ими е>ого,ому,им,их,ими',
  },
  bg: {
    other:
      '[^аеиоя]/>а,ът,я,ят,и,ите,ове,овете,та а>ата,и,ите я>ята,и,ите о>ото,а,ата е>ето,а,ата,я,ята,ета,етата ец>ци,ците',
    agreeing: 'ен>ния,ният,ни,ните и>ия,ият,ите',
  },
  pl: {
    nouns: `[cs]/ja>ję,ji,ji,ją,ji,je,ji,jach,jami,jom [^aeiouy]/ka>kę,ki,ce,ką,ce,ki,ek,kach,kami,kom
      ka>kę,ki,ce,ką,ce,ki,k,kach,kami,kom ga>gę,gi,dze,gą,dze,gi,g,gach,gami,gom ta>tę,ty,cie,tą,cie,ty,t,tach,tami,tom
      da>dę,dy,dzie,dą,dzie,dy,d,dach,dami,dom ra>rę,ry,rze,rą,rze,ry,r,rach,rami,rom la>lę,li,li,lą,li,le,l,lach,lami,lom
      ca>cę,cy,cy,cą,cy,ce,c,cach,cami,com [bfmnpsw]/a>ę,y,ie,ą,ie,y,,ach,ami,om nie>nie,nia,niu,niem,niu,nia,ń,niach,niami,niom
      ło>ło,ła,le,łem,łu,ła,ł,łach,łami,łom [nmw]/o>o,a,ie,em,u,a,,ach,ami,om ość>ość,ości,ości,ością,ości,ości,ości,ościach,ościami,ościom
      ek>ek,ka,ku,kiem,kowi,ki,ków,kach,kami,kom ór>ór,oru,orze,orem,orowi,ory,orów,orach,orami,orom
      ik>ik,ika,iku,ikiem,ikowi,iki,ików,ikach,ikami,ikom [kg]/>,u,u,iem,owi,i,ów,ach,ami,om r>r,ra,rze,rem,rowi,ry,rów,rach,rami,rom
      t>t,tu,cie,tem,towi,ty,tów,tach,tami,tom [bfmnpsw]/>,u,ie,em,owi,y,ów,ach,ami,om`,
    adjectives: `(ow|n)/y>y,ego,ym,ym,emu,e,ych,ych,ymi,ym (ow|ln|jn|czn|wn|on)/a>ą,ej,ej,ą,ej,e,ych,ych,ymi,ym
      (ow|n)/e>e,ego,ym,ym,emu,e,ych,ych,ymi,ym ki>ki,kiego,kim,kim,kiemu,kie,kich,kich,kimi,kim`,
    other: `[^aeiouy]/>a,u,owi,em,ie,y,i,e,ów,ach,ami,om a>y,i,ę,ą,e,,ach,ami,om o>a,u,em,iem,ach,ami,om e>a,u,em,,ach,ami,om
      ek>ku ec>c(a,u,em,e,ów,ach,ami,om) el>l(a,u,em,e,i,ach,ami,om) d>dzie ł>le ń>ni(a,u,em,e,ach,ami,om) kno>kien`,
    agreeing: 'y>ego,emu,ym,e,ych,ymi a>ej,iej,ych,ym,ymi',
  },
  cs: {
    other: `[^aeiouy]/>u,a,e,i,em,y,ům,ech,ích,ovi,ové a>y,e,u,ou,,ám,ách,ami ka>ce,ek ra>ře ha>ze e>i,,ím,ích,emi,em
      o>a,u,e,em,,ům,ech,y ko>ek,kách kno>ken í>ím,ích,ími ek>k(u,a,em,y,ům) ek>cích ec>c(e,i,em,ů,ům,ích) ý>ého,ému,ém,ým,é,ých,ými`,
    agreeing: 'á>é,ou,ých,ým,ými é>ého,ému,ém,ým,á,ých,ými í>ího,ímu',
  },
  sk: {
    other: `[^aeiouy]/>u,a,e,i,om,y,ov,och,mi,ami,ovi a>y,e,i,u,ou,,ám,ách,ami ka>iek o>a,u,e,om,,ám,ách,ami
      ie>ia,iu,í,ím,iam,iach,iami ok>k(u,a,om,y,ov,och,ami) ý>ého,ému,om,ým,é,ých,ými`,
    agreeing: 'á>ej,ú,ou,é,ých,ým,ými é>ého,ému,om,ým,á,ých,ými',
  },
  sl: {
    other:
      '[^aeiou]/>a,u,om,em,i,e,ov,ev,ih,oma,jo a>e,i,o,,am,ah,ami,ama o>a,u,om,,ih,i e>a,u,em,,ih,i ek>k(a,u,om,i,e,ov,ih) ec>c(a,u,em,i,e,ev,ih)',
    agreeing: 'i>ega,emu,em,im,ih,imi,e a>ih,im,imi o>ega,emu,em,im',
  },
  hr: SOUTH_SLAVIC,
  bs: SOUTH_SLAVIC,
  sr: SOUTH_SLAVIC,
  lt: {
    other:
      'as>o,ui,ą,u,e,ai,ams,us,ais,uose is>io,iui,į,iu,yje,iai,iams,ius,iais,ies,ys a>os,ai,oje,ų,oms,as,omis,ose ė>ės,ei,ėje,ių,ėms,ėmis,ėse',
  },
  lv: { other: 's>a,am,u,i,iem,us,os is>a,im,i,u,iem,us,os a>as,ai,u,ām e>es,ei,i,u,ēm' },
  el: {
    plural: 'μα>ματα ος>οι,η ση>σεις ξη>ξεις ψη>ψεις η>ες α>ες ας>ες ης>ες ο>α ι>ια',
    other: 'μα>ματος,ματων ος>ου,ο,ων,ους η>ης,ων,εων α>ας,ων ας>α,ων ης>η,ων ο>ου,ων ι>ιου,ιων',
  },
  tr: { plural: `>(ler,lar)${TR}`, other: `>${TR} k>ğ${TR_SOFT} p>b${TR_SOFT} t>d${TR_SOFT}` },
  ko: {
    other: `>${KO} >의,도,입니다 [^\u1161-\u1175]/>${KO_CLOSED}
      [^\u11a8-\u11c2]/>${KO_OPEN} [^\u11a8-\u11ae\u11b0-\u11c2]/>로(,는,도,서,써,부터,의)`,
    verbs: '>합니다,됩니다,하세요,하십시오,하는,하고,하여,하면,하기,하려면,되는,된',
    plural: `>들(,의,도,로,${KO_CLOSED}) >들${KO}`,
  },
  ar: {
    plural: 'ة>ات >ات,ون,ين',
    other: '>ا,ان,ه,ها,هم,هما,ك,كم,نا,ي >ات(ه,ها,هم,ك,كم,نا) ة>ت(ه,ها,هم,ك,كم,نا,ي,ان,ين)',
    agreeing: '>ة',
    prefixes: 'ال (,و,ف)(,ال,ب,بال,ك,كال,ل,لل)',
  },
  he: {
    plural: 'ה>ות ת>ות ם>מ(ים,ות) ן>נ(ים,ות) ף>פ(ים,ות) ץ>צ(ים,ות) ך>כ(ים,ות) >ים,ות',
    other: 'ה>ת',
    agreeing: '>י,ה,ת',
    prefixes: 'ה (,ו)(,ש,כש)(,ה,ב,ל,כ,מ,מה)',
  },
  hi: { plural: 'ा>े,ों ी>ियां,ियाँ,ियों >ें,ों' },
};
