/** What tells a language's abbreviations from its sentence ends. Abbreviations are listed without their last stop. */
export interface Abbreviations {
  /** Those that lead on to more, such as titles: they never end a sentence. */
  leading: ReadonlySet<string>;
  /** Those that are also words, and abbreviate only before a number: "No. 5". */
  numbering: ReadonlySet<string>;
  /** Those that end a sentence if one of the `starters` follows. Initials and "U.S." are such without being listed. */
  others: ReadonlySet<string>;
  /** Like the `others`, but after a number they end a sentence before any capital: "5 см.", but "см. Приложение". */
  units: ReadonlySet<string>;
  /** Words that are capitalised only at the start of a sentence, in lower case. */
  starters: ReadonlySet<string>;
}

type Lists = Partial<Record<keyof Abbreviations, string>>;

// An entry in lower case stands for any case. One with a capital stands for itself alone: "Sen." but not "sen."
const COMMON: Lists = {
  leading: 'Dr Prof Mr Mrs Ms Mme Mlle cf vs viz e.g i.e p.ex N.B P.S',
  numbering: `no nos nr art arts p pp fig figs vol vols ch chap cap sec sect par para tab tel fax ref ver rev ed op ca
    max min approx ext jan feb mar apr jun jul aug sep sept oct nov dec`,
  others: 'Inc Ltd Co Corp Jr Sr St Ph.D al ibid',
};

const LISTS: Record<string, Lists> = {
  en: {
    leading: `Messrs Mx Drs Profs Rev Revd hon Rt Fr Gen Col Maj Capt Lt Sgt Cpl Adm Cmdr Gov Sen Rep Pres Supt Insp Mt
      Ft eg ie approx incl excl esp resp attn`,
    numbering: 'eq eqs pt pg ln col cl app apt ste rm bldg reg sched subs subsec est c',
    others: 'Bros Esq Ave Blvd Rd Sq dept univ assn govt misc mfg Calif Fla Mass Ont Que B.Sc M.Sc',
    starters: `a after all also although an and any as at because before both but by click do does each for he her here his
      how however i if in it its let many most my no not note now on once one only our please press see select she since
      so some such that the their then there therefore these they this those thus to today use we what when where which
      while who why with yet you your`,
  },
  fr: {
    leading: `M MM Mmes Mlles Me Mgr Pr St Ste hon c.-à-d c-à-d ex env resp av apr boul bd`,
    numbering: 'al t tél réf éd n num coll janv févr fév avr juil juill déc',
    others: 'J.-C Cie inc ltée cit suiv dép sté',
    starters: `à ainsi alors après au aujourd aussi avec c ça ce cela celle celui cependant ces cet cette chaque cliquez
      comme comment d dans de depuis des donc elle elles en enfin ensuite et il ils j je l la le les leur lorsque mais mon
      nos notre nous on or par pour pourquoi puis qu quand que qui sa ses si son sur tous tout toutefois un une veuillez
      voici voir votre vous`,
  },
  de: {
    leading: `Hr Hrn Fr Frl St Dipl Ing Dipl.-Ing Dr.-Ing Mag med phil jur rer nat bzw ca vgl ggf ggfs evtl inkl exkl zzgl
      abzgl bzgl bspw sog gem lt insb insbes einschl z.B d.h z.T i.d.R u.U zB geb gest verh ehem hl allg eigtl mind`,
    numbering: 'abs abb bd kap ziff rn az anl aufl febr okt dez',
    others: `usw etc ff mio mrd tsd std min max sek jh jhd str nr tel abt anm hrsg bsp chr mwst fa dt engl frz franz lat
      techn elektr`,
    starters: `aber alle allerdings als also am an auch auf aus außerdem bei beim bis bitte da dabei daher damit danach dann
      das dazu dem den denn der deshalb die dies diese dieser dieses doch dort du durch ein eine einen er erst es für heute
      hier ich ihr im in jetzt klicken man mit nach nicht noch nun nur schon sein seine seit sie so über um und unser
      unsere von vor während warum was wenn wer wie wir wo zu zum zur`,
  },
  es: {
    leading: 'Sr Sra Srta Sres Sras Dra Dña Lic Ing Arq Excmo Excma Ilmo Ilma Sto Sta Gral Av Avda ej p.ej aprox EE',
    numbering: 'pág págs núm n apdo tfno máx mín ene abr ago dic',
    others: 'ud uds vd vds UU EE.UU Cía Ltda dpto admón dcha izq',
    starters: `a además ahora al así aunque cada como cómo con cuando de desde después el él ella ellos en es esta está estas
      este esto estos hay hoy la las lo los luego me mi no nos para pero por puede qué se si sin su sus también todo todos
      un una y yo`,
  },
  it: {
    leading: 'sig sigg sig.ra dott prof ing avv arch geom rag On Sen Mons egr gent spett cfr es p.es',
    numbering: 'pag pagg n artt co lett all gen mag giu lug ago set ott dic',
    others: 'ecc S.p.A sec segg cit',
    starters: `a al alla anche che ci come con da dopo è e gli i il in inoltre io l la le lei lo lui ma nel nella noi non
      ogni per perché poi quando questa queste questi questo quindi se si sono tutti tuttavia un una`,
  },
  pt: {
    leading: 'Sr Sra Srta Srs Sras Dra Profa Eng Arq Exmo Exma Ilmo Ilma Sto Sta Av ex p.ex aprox',
    numbering: 'pág págs núm n fl fls séc máx mín fev abr mai ago set out dez',
    others: 'Cia Ltda Lda Exa dept depto',
    starters: `a agora além ao as assim cada com como de depois é e ela elas ele eles em então essa esse esta este eu há isso
      isto mas na não no nós o os para por quando se também todos um uma você`,
  },
  nl: {
    leading:
      'dhr mevr mw mr dr drs ir ing prof ds St bijv bv o.a d.w.z m.b.t t.o.v t.a.v i.p.v m.a.w resp incl excl ca zgn vgl evt',
    numbering: 'blz afb hfst pag mrt okt',
    others: 'enz etc jl afd mln mld',
    starters: `aan al alle als bij daarna daarom dan dat de deze die dit een en er het hier hij hoe ik in je klik maar met na
      niet nu om ook op toen u van voor waarom wanneer wat we wij ze zie zij zo`,
  },
  ca: {
    leading: 'Sr Sra Srta Srs Dra Excm Av Avda c pl ex p.ex aprox St Sta',
    numbering: 'pàg pàgs núm tel màx mín gen febr abr ag set des',
    others: 'etc dept Cia',
    starters: 'a això al amb aquest aquesta com de després el els en és hi i l la les no per però quan si també un una',
  },
  ro: {
    leading: 'dl dna dra ing conf av str bd bdul șos sf ex aprox resp jud mun',
    numbering: 'pag alin lit pct bl sc ap et ian iun iul',
    others: 'etc ș.a ș.a.m.d mil mld î.Hr d.Hr',
    starters: 'acest aceasta această acum apoi cu dacă dar de după ea el în la nu o pe pentru se și un',
  },
  sv: {
    leading: 't.ex bl.a d.v.s dvs s.k p.g.a pga fr.o.m t.o.m m.a.o ca jfr resp inkl exkl enl ang ev St S:t',
    numbering: 'kl s sid bil avd tfn okt',
    others: 'osv o.s.v m.m m.fl etc milj e.Kr f.Kr',
    starters:
      'alla att de den denna det detta du då efter en ett för han hon här i jag klicka men nu när om på se sedan vi',
  },
  da: {
    leading: 'f.eks bl.a dvs d.v.s pga ca jf jvf inkl ekskl evt vedr iflg mht hhv hr fru frk Skt',
    numbering: 'kl s stk tlf pkt afd bd okt',
    others: 'osv m.m m.fl mv etc mio mia e.Kr f.Kr',
    starters:
      'alle da de den denne der derefter det dette du efter en et for han her hun hvis i jeg klik men nu når på se vi',
  },
  no: {
    leading: 'f.eks bl.a dvs pga ca jf jfr inkl ekskl evt ev vedr iht mht hhv hr f.o.m t.o.m St',
    numbering: 'kl s kap pkt tlf avd okt des',
    others: 'osv m.m m.fl mv etc mill mrd e.Kr f.Kr',
    starters:
      'alle da de den denne deretter det dette du en et etter for han her hun hvis i jeg klikk men nå når på se vi',
  },
  is: {
    leading: 't.d þ.e þ.e.a.s m.a u.þ.b sbr skv ca hr sr',
    numbering: 'kl bls gr mgr',
    others: 'o.s.frv o.fl kr ehf hf',
    starters: 'að á ef ég en hann hér hún í við það þessi þetta þú',
  },
  fi: {
    leading: 'esim mm ns ks vrt ts n tri huom ko ao ml',
    numbering: 'klo s nro puh kpl os v',
    others: 'jne ym yms tms milj mrd eKr jKr Oy',
    starters: 'ei he hän ja jos katso kun me mutta ne nyt se sen sitten tämä tämän',
  },
  et: {
    leading: 'nt vt nn s.t st u hr pr vrd sh',
    numbering: 'lk kl joon tn',
    others: 'jne jm jms jt mln a',
    starters: 'aga ei ja kui ma me need nüüd see seejärel ta',
  },
  lv: {
    leading: 'piem t.i sk skat t.s t.sk apm',
    numbering: 'plkst tālr',
    others: 'utt u.c u.tml lpp att gs milj',
    starters: 'bet es ja mēs pēc šī šis tā tad tas un viņa viņš',
  },
  lt: {
    leading: 'pvz t.y žr plg gerb doc šv',
    numbering: 'psl pav lent str',
    others: 'kt pan t.t val min mln tūkst proc',
    starters: 'aš bet ir jei ji jis mes ši šis tada tai',
  },
  pl: {
    leading: 'np tzn tj tzw m.in ul al pl os mgr inż hab doc ks św gen płk zob por wg ds dot woj im pt',
    numbering: 'ok godz str s rys tab tabl ust pkt poz rozdz zał lok m t',
    others: 'itd itp r w tys mln mld ww br jw sp o.o p.n.e n.e',
    units: 'szt proc',
    starters: 'a aby ale czy dla do gdy i jak jest jeśli kliknij na następnie nie on ona po przed ta te ten to w z za',
  },
  cs: {
    leading: 'např tzn tj tzv mj resp popř příp vč viz srov ul nám tř Ing Mgr Bc MUDr JUDr PhDr RNDr doc p pí sv cca',
    numbering: 'č čl str s obr odst písm kap příl r',
    others: 'atd apod aj tis mil mld spol s.r.o a.s',
    starters: 'a ale do je jak jestliže když klikněte na po pokud poté pro při ta tato ten tento to toto v z',
  },
  sk: {
    leading: 'napr tzn t.j tzv resp príp vr porov ul nám Ing Mgr Bc MUDr JUDr PhDr RNDr doc p sv cca',
    numbering: 'č čl str s obr ods písm kap r',
    others: 'atď pod tis mil mld spol s.r.o a.s',
    starters: 'a ak ale ako do je keď kliknite na po potom pre pri táto tento to toto v z',
  },
  sl: {
    leading: 'npr tj t.i oz gl prim ul g ga mag dipl inž sv pribl',
    numbering: 'št str sl čl odst pogl',
    others: 'itd ipd idr d.o.o d.d',
    starters: 'a če in je ko na nato ne po pri ta to v z za',
  },
  hr: {
    leading: 'npr tj tzv odn usp ul g gđa gosp dipl ing mr sc sv cca',
    numbering: 'br str sl čl st toč pogl',
    others: 'itd god tis mil d.o.o d.d',
    starters: 'a ako ali i kada na nakon ne on ona ova ovaj ovo to u za zatim',
  },
  hu: {
    leading: 'pl ill kb ún ld vö ifj id özv dr',
    numbering: 'sz',
    others: 'stb u krt old ford Kft Zrt Bt Kr.e Kr.u',
    starters: 'a az de egy ez ezt ezután és ha kattintson majd minden nem',
  },
  tr: {
    leading: 'Doç Yrd Av Sn Op Uzm Öğr Gör Müh örn bkz krş',
    numbering: 's sf md şek',
    others: 'vb vs vd Cad Sok Mah Apt Bul Şti A.Ş yy M.Ö M.S',
    starters: 'ama ancak ben bir biz bu bunu daha eğer her lütfen o sonra şimdi şu ve',
  },
  el: {
    leading: 'π.χ δηλ βλ πρβλ κ κα κος Δρ καθ Αγ οδ λεωφ περ',
    numbering: 'σελ σ αρ αριθ άρθ παρ κεφ εικ πίν σχ τηλ τόμ Ιαν Φεβ Μαρ Απρ Αυγ Σεπ Οκτ Νοε Δεκ',
    others: 'κ.λπ κλπ κτλ κ.ά κ.ο.κ π.Χ μ.Χ π.μ μ.μ εκ εκατ δισ χλμ Α.Ε',
    starters: 'αλλά αν αυτά αυτή αυτό αυτός για δεν εάν ένα η θα και με μετά μην μια ο οι όταν σε στη στην στο τα το',
  },
  ru: {
    leading: `т.е т.к т.н т.ч напр ср ул пр-т просп пер пл наб бул пос дер им проф акад доц тов г-н г-жа св ст англ лат нем
      франц прим`,
    numbering: `табл рис стр с п пп ч гл разд т д кв корп оф тел ок прил илл изд вып макс мин янв февр апр авг сент окт нояб
      дек`,
    others: 'т.д т.п др пр г гг в вв тыс млн млрд обл р-н н.э',
    units: 'см руб коп шт экз чел мин сек',
    starters: `а без в вы все где да для до его если затем здесь и из их к как когда мы на нажмите не но он она они от перед
      по после при с так также там то у что чтобы эта эти это этот я`,
  },
  uk: {
    leading: 'напр тобто т.зв див пор вул просп пров пл бул смт ім проф акад доц св англ лат',
    numbering: 'табл рис мал стор с ст п ч розд т буд кв тел бл дод',
    others: 'т.д т.п ін р рр тис млн млрд обл н.е',
    units: 'м грн коп шт хв',
    starters: `а але без в ви він вона вони все для до з за і коли ми на натисніть не перед після потім при також у це цей ці ця
      що щоб я як якщо`,
  },
  be: {
    leading: 'напр г.зн гл вул прасп пл зав імя праф',
    numbering: 'табл мал стар с арт п ч д кв тэл',
    others: 'г.д інш г гг тыс млн млрд вобл',
    units: 'руб шт',
    starters: 'а але в вы гэта гэты для і калі мы на не пасля потым у я як ён яна яны',
  },
  bg: {
    leading: 'напр т.е т.нар вж ул бул пл гр проф доц акад инж д-р г-н г-жа св вкл',
    numbering: 'табл фиг стр с чл ал т бл вх ет ап тел ок',
    others: 'др т.н г в хил млн млрд обл',
    units: 'лв ст бр ч мин',
    starters: 'а аз ако в вие за и как когато на натиснете не ние но от по при с след тази те този това той тя',
  },
  sr: {
    leading: 'нпр тј тзв одн ул бул проф др мр инж г гђа св npr tj tzv odn ul bul mr inž g gđa sv',
    numbering: 'бр стр сл чл ст таб тел br str sl čl st',
    others: 'итд год дин хиљ мил itd god din hilj mil d.o.o',
    starters:
      'а ако али за затим и када на не ова овај ово он она то у a ako ali i kada na ne on ona ova ovaj ovo to u za zatim',
  },
  mk: {
    leading: 'пр т.е т.н ул бул проф д-р м-р г-дин св',
    numbering: 'бр стр сл чл ст таб тел',
    others: 'итн др год г ден мил',
    starters: 'а ако во за и кога на не но ова оваа овој потоа со таа тоа тој',
  },
};

/** Languages that write the same abbreviations as another. */
const LIKE: Record<string, string> = { nb: 'no', nn: 'no', bs: 'hr', cnr: 'sr', gl: 'es', lb: 'de' };

const known = new Map<string, Abbreviations>();

/** `language` is a code without a region. One with no lists of its own gets those that many languages share. */
export function abbreviationsOf(language: string): Abbreviations {
  const words = (list: keyof Lists): Set<string> =>
    new Set(`${COMMON[list] ?? ''} ${LISTS[LIKE[language] ?? language]?.[list] ?? ''}`.match(/\S+/g));
  const found = known.get(language) ?? {
    leading: words('leading'),
    numbering: words('numbering'),
    others: words('others'),
    units: words('units'),
    starters: words('starters'),
  };
  known.set(language, found);
  return found;
}
