// The words that people put in headings. Accents and capitals do not count. Each list goes through English, French, German,
// Spanish, Portuguese, Italian, Dutch, the Nordic and Slavic languages, Turkish, Greek, Arabic, Chinese, Japanese and
// Korean. Compounds such as "Zieltext" and "创建日期" are taken apart, so only their parts are listed.

export const HEADING_WORDS = {
  source: `source sources src original originals orig msgid input traduire origine originale originel depart quell quelle ausgangs
    ursprungs origen fuente origem fonte partida sorgente partenza bron origineel kall kalla kilde lahde źródło źródłowy zrodlo
    oryginal zdroj zdrojovy forras sursa исходный исходник источник оригинал оригинала оригінал джерело kaynak πηγη
    πρωτοτυπο المصدر مصدر الأصل الأصلي الاصلي 原文 源 原 来源 來源 原語 ソース 원문 원본 소스 출발어`,
  target: `target targets tgt trg transl trad ubers translation translations translated localized localised localization msgstr output destination equivalent cible
    traduction traductions traduit traduite arrivee ziel ubersetzung uebersetzung ubersetzungen ubersetzt ubersetzter
    destino meta llegada traduccion traducido alvo chegada traducao traduzido destinazione arrivo traduzione tradotto doel
    vertaling vertaald mal oversattning oversættelse oversaettelse oversettelse kohde kaannos tłumaczenie tlumaczenie
    docelowy preklad cil cilovy forditas traducere перевод перевода целевой переклад hedef ceviri μεταφραση الهدف هدف
    الترجمة ترجمة 译文 譯文 翻译 翻譯 目标 目標 訳文 翻訳 訳語 ターゲット 번역 번역문 타겟 도착어`,
  /** The translation in a test set, but an article number or a citation in other tables. */
  reference: 'reference references ref referenz referencia riferimento',
  /** What a column of either side may be called. */
  text: `text texts term terms segment segments sentence sentences string strings word words phrase phrases expression
    column col unnamed texte textes terme termes mot mots chaine colonne begriff benennung terminus wort satz spalte texto termino
    terminos segmento frase oracion palabra columna termo palavra coluna testo termine parola colonna tekst zin woord kolom
    teksti termi termin текст термин термін сегмент слово metin terim κειμενο ορος النص المصطلح 文本 术语 術語 句子 用語
    テキスト 용어 텍스트 문장`,
  notes: `note notes comment comments definition definitions description remark remarks remarque remarques commentaire
    commentaires observation observations kommentar kommentare anmerkung anmerkungen bemerkung bemerkungen hinweis notiz
    beschreibung nota notas comentario comentarios observaciones observacoes definicion definicao descripcion descricao
    commento commenti definizione descrizione opmerking opmerkingen definitie uwagi komentarz definicja poznamka
    примечание примечания комментарий комментарии определение aciklama ملاحظات 备注 備註 注释 说明 定义 備考 コメント 注記
    定義 비고 메모 설명`,
  status: `status state acceptability authorization statut etat zustand estado estatus situacao stato statuut tila stav
    statusz stare статус состояние durum κατασταση الحالة 状态 狀態 ステータス 状態 상태`,
  /** A status in some glossaries, and advice in prose in others. */
  usage: `usage use emploi utilisation verwendung gebrauch uso utilizzo gebruik uzycie использование употребление 用法
    使用 사용`,
  created: `created creation added cree creee erstellt erstellung erstellungs erstell angelegt creado creacion criado
    criacao creato creazione aangemaakt aanmaak skapad utworzono utworzenia создано создан создания 创建 建立 作成 생성 작성`,
  changed: `changed change modified modification updated update edited modifie modifiee jour geandert anderung anderungs
    bearbeitet modificado modificacion modificacao alterado alteracao modificato modifica gewijzigd wijzigings andrad
    zmieniono modyfikacji изменено изменен изменения 修改 更新 変更 수정`,
  date: 'date time timestamp datum zeit fecha data pvm дата tarih التاريخ 日期 时间 時間 日付 日時 日 날짜 일자',
  person: `author user translator creator auteur utilisateur traducteur autor benutzer ersteller ubersetzer usuario
    traductor tradutor autore traduttore vertaler автор переводчик 作者 译者 者 人 작성자`,
  by: 'by par von por da door av przez кем',
  /** Numbers and labels, which are not imported. */
  other: `id no nr num number key index file filename path url context domain subject category count length gender pos
    score collection client project numero cle fichier contexte domaine nummer schlussel datei kontext fachgebiet clave
    archivo contexto dominio номер 编号 序号 番号 번호`,
  /** Words that say nothing of the column. */
  filler: `the of in to on at for last language lang locale version final approved preferred admitted main new de du d l
    la le les en a au des mise derniere langue approuve prefere valide der die das auf im am zuletzt letzte sprache
    bevorzugte del el al idioma lengua ultima em do para lingua di il taal sprak jezyk язык языке на dil اللغة 语言 語言
    言語 语 最終 最后 언어`,
};

export type WordKind = keyof typeof HEADING_WORDS;

/** The languages in which the names of languages are known. */
export const HEADING_LANGUAGES =
  'en fr de es pt it nl sv da nb fi pl cs sk hu ro ru uk bg el tr ar he zh zh-Hant ja ko'.split(' ');
