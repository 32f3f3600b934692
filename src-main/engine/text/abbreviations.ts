/** What tells a language's abbreviations from its sentence ends. Abbreviations are listed without their last stop. */
export interface Abbreviations {
  /** Those that lead on to more, such as titles: they never end a sentence. */
  leading: ReadonlySet<string>;
  /** Those that are also words, and abbreviate only before a number: "No. 5". */
  numbering: ReadonlySet<string>;
  /** Those that end a sentence if one of the `starters` follows. Initials and "U.S." are such without being listed. */
  others: ReadonlySet<string>;
  /** Words that are capitalised only at the start of a sentence, in lower case. */
  starters: ReadonlySet<string>;
}

type Lists = Record<keyof Abbreviations, string>;

// An entry in lower case stands for any case. One with a capital stands for itself alone: "Sen." but not "sen."
const COMMON: Lists = {
  leading: 'Dr Prof Mr Mrs Ms Mme Mlle cf vs viz e.g i.e p.ex N.B P.S',
  numbering: `no nos nr art arts p pp fig figs vol vols ch chap cap sec sect par para tab tel fax ref ver rev ed op ca
    max min approx ext jan feb mar apr jun jul aug sep sept oct nov dec`,
  others: 'Inc Ltd Co Corp Jr Sr St Ph.D al ibid',
  starters: '',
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
};

const known = new Map<string, Abbreviations>();

/** `language` is a code without a region. One with no lists of its own gets those that many languages share. */
export function abbreviationsOf(language: string): Abbreviations {
  const words = (list: keyof Lists): Set<string> =>
    new Set(`${COMMON[list]} ${LISTS[language]?.[list] ?? ''}`.match(/\S+/g));
  const found = known.get(language) ?? {
    leading: words('leading'),
    numbering: words('numbering'),
    others: words('others'),
    starters: words('starters'),
  };
  known.set(language, found);
  return found;
}
