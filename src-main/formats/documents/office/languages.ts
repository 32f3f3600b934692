import type { LanguagePair } from '../../../../src-shared/memory.ts';

/** Office keeps a font, a language and some properties apart for each of these kinds of script. */
export type Script = 'latin' | 'eastAsian' | 'complex';

export interface OfficeLanguage {
  /** With a region, without which Office chooses no proofing tools. */
  code: string;
  script: Script;
  rightToLeft: boolean;
}

export interface OfficeLanguages {
  source: OfficeLanguage;
  target: OfficeLanguage;
  /** Whether a translated paragraph runs the other way. */
  turned: boolean;
}

const RIGHT_TO_LEFT = /^(?:Arab|Hebr|Syrc|Thaa|Nkoo|Adlm|Rohg)$/;
const COMPLEX = /^(?:Thai|Laoo|Khmr|Mymr|Tibt|Deva|Beng|Guru|Gujr|Orya|Taml|Telu|Knda|Mlym|Sinh)$/;
const EAST_ASIAN = /^(?:Hans|Hant|Jpan|Kore)$/;

function officeLanguage(code: string): OfficeLanguage {
  const given = new Intl.Locale(code);
  const { script = '', region } = given.maximize();
  const rightToLeft = RIGHT_TO_LEFT.test(script);
  const eastAsian = EAST_ASIAN.test(script);
  return {
    code: [given.language, eastAsian ? undefined : given.script, region].filter(Boolean).join('-'),
    script: eastAsian ? 'eastAsian' : rightToLeft || COMPLEX.test(script) ? 'complex' : 'latin',
    rightToLeft,
  };
}

export function officeLanguages(pair: LanguagePair): OfficeLanguages {
  const [source, target] = [officeLanguage(pair.source), officeLanguage(pair.target)];
  return { source, target, turned: source.rightToLeft !== target.rightToLeft };
}
