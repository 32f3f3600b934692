import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Aligner, trainAligner } from '../../../../src-main/engine/alignment/aligner.ts';
import { linksAt } from '../../../../src-main/engine/alignment/bitext.ts';
import { inlineRunner } from '../../../../src-main/engine/base/runner.ts';
import { tokenise } from '../../../../src-main/engine/text/tokens.ts';
import { bitextOfLines } from '../../../support/bitext.ts';
import { MANUAL } from '../../../support/engine.ts';

/** A pair's index, then source words, each with the only target words that it may be linked to. It must have one. */
const DEDUCIBLE = {
  book: [
    "0 done=fait task=tâche that=que assigned=confié me=m' i=je|ai",
    "1 opened=ouvert present=cadeau sent=envoyé me=m' you=tu",
    '2 read=lu book=livre the=le you=tu',
    '3 he=il read=lu book=livre',
    '4 why=pourquoi dvd=dvd lent=prêté i=je|ai that=que',
    '5 where=où painting=peinture frank=frank lent=prêté us=nous the=la',
  ],
  'doctor-am': [
    '0 doctor=ሐኪሙ treated=አከመው patient=ሕመምተኛውን .=።',
    '1 examined=መረመረው',
    '2 anesthetized=አስተኛው',
    '3 child=ልጁን examined=መረመረው doctor=ሐኪሙ',
  ],
  'doctor-es': ['0 doctor=médico treated=trató patient=paciente', '3 child=niño examined=examinó'],
  'friction-fr': [
    '0 i=je see=vois the=le book=livre',
    '1 dog=chien',
    '3 the=la table=table',
    "4 the=l' tree=arbre is=est here=ici",
  ],
  'gap-fr': [
    '0 they=ils gave=abandonné|ont up=abandonné|ont the=le plan=plan',
    '1 project=projet up=abandonné|ont',
    '3 we=nous read=lisons old=vieux treaty=traité the=le',
  ],
  'order-tr': [
    '0 where=nereye|gittiğini it=nereye|gittiğini went=nereye|gittiğini know=bilmiyorum i=bilmiyorum',
    '1 where=nereye|gittiğini it=nereye|gittiğini went=nereye|gittiğini say=söylemedi she=söylemedi',
    '2 they=açıklayamıyorlar explain=açıklayamıyorlar',
  ],
  'phrases-es': [
    '0 patient=paciente recovered=recuperó|se in=en hospital=hospital',
    '1 at=en|casa home=casa',
    '2 unexpectedly=inesperadamente',
    '3 child=niño slept=durmió',
  ],
};

const OTHER_WORDS = [
  {
    pairs: [
      'She turned the radio off.\tElle a éteint la radio.',
      'She turned the lamp off.\tElle a éteint la lampe.',
      'You clean the lamp.\tVous nettoyez la lampe.',
      'You clean the small kitchen.\tVous nettoyez la petite cuisine.',
    ],
    wanted: ['1 turned=a|éteint off=a|éteint lamp=lampe', '3 small=petite kitchen=cuisine'],
  },
  {
    pairs: [
      'The farmer sold the horse.\tÇiftçi atı sattı.',
      'The farmer fed the horse.\tÇiftçi atı besledi.',
      'The farmer washed the horse.\tÇiftçi atı yıkadı.',
      'The farmer fed the dog.\tÇiftçi köpeği besledi.',
    ],
    wanted: ['0 farmer=çiftçi sold=sattı horse=atı', '3 fed=besledi dog=köpeği'],
  },
  {
    pairs: [
      'We never asked what he wants.\tNe istediğini sormadık.',
      'I forgot what he wants.\tNe istediğini unuttum.',
      'They are waiting.\tBekliyorlar.',
    ],
    wanted: ['0 what=ne|istediğini wants=ne|istediğini asked=sormadık', '1 wants=ne|istediğini forgot=unuttum'],
  },
  {
    pairs: ['Open the file.\t打开文件。', 'Close the file.\t关闭文件。', 'Open the window.\t打开窗口。'],
    wanted: ['0 open=打开 file=文件', '1 close=关闭', '2 window=窗口'],
  },
];

const keysOf = (text) => tokenise({ text, tags: [] }).map(({ key }) => key);

function train(keys) {
  const bitext = bitextOfLines(...[0, 1].map((side) => keys.map((pair) => pair[side].join(' '))));
  return trainAligner(bitext, {}, inlineRunner());
}

async function wrongLinks(pairs, wanted) {
  const keys = pairs.map((pair) => pair.split('\t').map(keysOf));
  const { alignments } = await train(keys);
  return wanted.flatMap((line) => {
    const [pair, ...words] = line.split(' ');
    const [source, target] = keys[pair];
    return words.flatMap((entry) => {
      const [word, allowed] = entry.split('=');
      const links = linksAt(alignments, Number(pair)).filter(([i]) => source[i] === word);
      const found = links.map(([, j]) => target[j]);
      const right = found.length > 0 && found.every((each) => allowed.split('|').includes(each));
      return right ? [] : [`${pair} ${word}=${found.join('+')}`];
    });
  });
}

describe('the links that a reader could deduce from a few pairs', () => {
  it.each(Object.entries(DEDUCIBLE))('come out of %s', async (name, wanted) => {
    const text = readFileSync(new URL(`../../../fixtures/examples/${name}.tsv`, import.meta.url), 'utf8');
    expect(await wrongLinks(text.trim().split('\n'), wanted)).toEqual([]);
  });

  it.each(OTHER_WORDS)('come out of the same construction in other words: $pairs.0', async ({ pairs, wanted }) => {
    expect(await wrongLinks(pairs, wanted)).toEqual([]);
  });
});

describe('in a memory that nearly always keeps the order of words', () => {
  it('attested words outvote the order', async () => {
    const pairs = MANUAL.map((pair) => pair.join('\t'));
    expect(await wrongLinks(pairs, ['3 the=la door=porte slowly=lentement'])).toEqual([]);
  });

  it.each([
    ['Clean the red filter.', 'Nettoyez le filtre rouge.', 'nettoyez le rouge filtre .'],
    ['Close the tank quickly.', 'Fermez vite le réservoir.', 'fermez le réservoir vite .'],
    ['Open the drum door.', 'Ouvrez la porte du tambour.', 'ouvrez la tambour porte .'],
  ])('a new pair is linked across: %s', async (source, target, inSourceOrder) => {
    const { model } = await train(MANUAL.map((pair) => pair.map(keysOf)));
    const links = new Aligner(model).align(keysOf(source), keysOf(target));
    expect(links.map(([, j]) => keysOf(target)[j]).join(' ')).toBe(inSourceOrder);
  });
});
